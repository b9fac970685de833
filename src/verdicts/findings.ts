import type { Node } from "../model/syntax.js";
import type { FileModel, Test } from "../model/tests.js";
import type { Attempt, Check, Trace } from "../model/trace.js";
import type { Counting } from "./counting.js";
import type { MESSAGES } from "./messages.js";

export type Defect = keyof typeof MESSAGES;

/** What a suggestion needs to know. `like` is an assertion whose dialect it can borrow. */
export type Remedy =
  | {
      readonly kind: "require-items";
      readonly collection: Node;
      readonly counting: Counting;
      readonly like: Check;
    }
  | { readonly kind: "assert-condition"; readonly holds: boolean; readonly like: Check }
  | { readonly kind: "fail-no-error-path"; readonly attempt: Attempt }
  | { readonly kind: "rethrow"; readonly attempt: Attempt }
  | { readonly kind: "remove-stub"; readonly stub: Node }
  | { readonly kind: "require-positive" | "call-matcher" | "await" };

export type Finding<Kind extends Defect = Defect> = {
  [Each in Kind]: {
    readonly defect: Each;
    readonly reason: keyof (typeof MESSAGES)[Each] & string;
    /** Always a node of the file being judged. */
    readonly node: Node;
    readonly data?: Readonly<Record<string, string>>;
    readonly remedy?: Remedy | undefined;
  };
}[Kind];

/** The parts of a tier's policy that bear on whether a test can fail. */
export interface Standards {
  readonly snapshots: boolean;
  readonly budgetMs: number | undefined;
}

/** One test under judgement. */
export interface Hearing {
  readonly model: FileModel;
  readonly test: Test;
  readonly trace: Trace;
  readonly standards: Standards;
  /** The checks found wanting so far. A check gets the first verdict that fits. */
  readonly defective: Map<Check, Finding>;
}
