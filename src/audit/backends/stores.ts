import type { SourceFile } from "../../model/project.js";
import type { Definitions } from "../source/definitions.js";
import type { Located } from "../source/tree.js";
import { asImplementation, declaredNameOf, type Implementation } from "./implementations.js";
import { reachedFrom, type SuiteRun } from "./suite-runs.js";

/** An interface or base class that a shared suite is about. */
export interface Store extends Located {
  readonly name: string;
  /** Those that this run of the suite is given. */
  readonly backends: readonly Implementation[];
}

/** A suite also reaches interfaces that it is not about, such as a clock's. */
const STORE_NAME = /(?:store|storage|repository|repo|backend|dao|cache|persistence|database|db|adapter)$/i;

export function storesIn(file: SourceFile, { range, kind }: SuiteRun, definitions: Definitions): Store[] {
  const reached = reachedFrom(file, range, definitions);
  const implementations = reached.flatMap((at) => asImplementation(at, definitions) ?? []);
  const interfaces = reached.filter(({ node }) => node.type === "TSInterfaceDeclaration");
  const contracts = [...implementations.flatMap((it) => it.contracts), ...interfaces];
  const words = new Set(file.text.split(/[^\w$]+/));
  return [...new Map(contracts.map((it) => [it.node, it])).values()].flatMap((contract) => {
    const name = declaredNameOf(contract) ?? "";
    const backends = implementations.filter((it) => it.contracts.some(({ node }) => node === contract.node));
    const isShared = backends.length > (kind === "repetition" ? 1 : 0) || words.has(name);
    const isStore = [name, ...backends.map((it) => it.name)].some((it) => STORE_NAME.test(it));
    return isShared && isStore ? [{ ...contract, name, backends }] : [];
  });
}
