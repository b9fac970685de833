import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import * as parser from "@typescript-eslint/parser";
import { Linter } from "eslint";
import { applyEdits, type Defect, type Edit } from "./edits.js";
import { FLOW_DEFECTS } from "./flow-defects.js";
import { sitesOf, type Site } from "./sites.js";
import { configOf, OURS, type Tool } from "./tools.js";
import { VALUE_DEFECTS } from "./value-defects.js";

export const DEFECTS = [...VALUE_DEFECTS, ...FLOW_DEFECTS];
const TESTS_PER_FILE = 25;
/** In one project. Without a limit, the kinds that fit any test would outweigh the rest. */
const PLANTS_PER_KIND = 10;

export interface Outcome {
  readonly defect: Defect;
  readonly dialect: string;
  readonly place: string;
  readonly planted: string;
  readonly foundBy: readonly string[];
  /** All of our rules that report the planted test. */
  readonly ourRules: readonly string[];
}

interface Plant {
  readonly site: Site;
  readonly defect: Defect;
  readonly dialect: string;
  readonly edits: readonly Edit[];
}

export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const keyed = items.map((item, at) => ({ item, key: createHash("sha1").update(`${seed} ${at}`).digest("hex") }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}

/** Plants defects in one project's files, keeping the kinds as even as its tests allow. */
export class Planter {
  private readonly linter: Linter;
  private readonly config: Linter.Config;
  private readonly packageName: string | undefined;
  private readonly uses = new Map<Defect, number>();

  constructor(
    root: string,
    private readonly tools: readonly Tool[],
  ) {
    const manifest = join(root, "package.json");
    this.packageName = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).name : undefined;
    this.linter = new Linter({ cwd: root });
    this.config = { ...configOf(tools), languageOptions: { parser }, linterOptions: { noInlineConfig: true } };
  }

  measure(path: string, seed: string): Outcome[] {
    const before = this.lint(path, readFileSync(path, "utf8"));
    if (!before) return [];
    const code = this.linter.getSourceCode();
    const plants = shuffled(sitesOf({ path, code, packageName: this.packageName }), seed)
      .filter(({ call }) => !before(call.range).some((id) => id.startsWith(`${OURS.name}/`)))
      .slice(0, TESTS_PER_FILE)
      .flatMap((site) => this.choose(site, `${seed} ${site.call.range[0]}`) ?? []);
    // Defects that stay inside their tests share one lint.
    const rounds = [
      plants.filter(({ defect }) => !defect.isFileWide),
      ...plants.filter(({ defect }) => defect.isFileWide).map((plant) => [plant]),
    ];
    return rounds
      .filter((round) => round.length > 0)
      .flatMap((round) => {
        const edits = [
          ...new Map(round.flatMap((plant) => plant.edits).map((edit) => [JSON.stringify(edit), edit])).values(),
        ];
        const text = applyEdits(code.text, edits);
        const after = this.lint(path, text);
        if (!after) throw new Error(`The defects planted in ${path} do not parse.`);
        const moved = (offset: number) =>
          edits.reduce(
            (at, { range, text }) => (range[1] <= offset ? at + text.length - range[1] + range[0] : at),
            offset,
          );
        return round.map(({ site: { call }, defect, dialect }) => {
          const range = [moved(call.range[0]), moved(call.range[1])] as const;
          const [old, now] = [before(call.range), after(range)];
          const count = (ids: string[], id: string) => ids.filter((each) => each === id).length;
          const rules = defect.alsoRight ? [defect.rule, defect.alsoRight] : [defect.rule];
          const finds = (tool: Tool) => rules.flatMap(tool.rulesFor).some((id) => count(now, id) > count(old, id));
          return {
            defect,
            dialect,
            place: `${path}:${call.loc.start.line}`,
            planted: text.slice(...range),
            foundBy: this.tools.filter(finds).map(({ name }) => name),
            ourRules: now.filter((id) => id.startsWith(`${OURS.name}/`)),
          };
        });
      });
  }

  private choose(site: Site, seed: string): Plant | undefined {
    const uses = (defect: Defect) => this.uses.get(defect) ?? 0;
    const assertions = shuffled(site.assertions, seed).slice(0, 5);
    const isOpen = (defect: Defect) => uses(defect) < PLANTS_PER_KIND;
    for (const defect of shuffled(DEFECTS.filter(isOpen), seed).sort((a, b) => uses(a) - uses(b)))
      for (const assertion of assertions) {
        const edits = defect.plant(site, assertion);
        if (!edits) continue;
        this.uses.set(defect, uses(defect) + 1);
        // A semicolon keeps a planted `(` or `[` from continuing the line above it.
        const safe = edits.map((edit) => (/^[([]/.test(edit.text) ? { ...edit, text: `;${edit.text}` } : edit));
        return { site, defect, dialect: assertion.dialect, edits: safe };
      }
    return undefined;
  }

  /** Lints a file, and gives a way to list the rules that report within a range. Nothing, if it does not parse. */
  private lint(path: string, text: string): ((range: readonly [number, number]) => string[]) | undefined {
    const messages = this.linter.verify(text, { ...this.config, files: [`**/*${extname(path)}`] }, path);
    if (messages.some(({ fatal }) => fatal)) return undefined;
    const code = this.linter.getSourceCode();
    const reports = messages.flatMap(({ ruleId, line, column }) =>
      ruleId ? [{ ruleId, at: code.getIndexFromLoc({ line, column: column - 1 }) }] : [],
    );
    return ([start, end]) => reports.filter(({ at }) => start <= at && at < end).map(({ ruleId }) => ruleId);
  }
}
