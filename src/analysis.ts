import { buildModel, mayDeclareTests } from "./model/build.js";
import type { Project, SourceFile } from "./model/project.js";
import type { FileModel } from "./model/tests.js";
import { isTestFileName } from "./strategy/conventions.js";
import type { Place, Strategy } from "./strategy/strategy.js";
import type { Defect, Finding } from "./verdicts/findings.js";
import { findingsOf } from "./verdicts/judge.js";

const USES_CYPRESS = /(?<![\w.])cy\.\w+\(/;

/** All that is known of one file. Each part is worked out when it is first asked for. */
export class Analysis {
  #project: Project | undefined;
  #model: FileModel | null | undefined;
  #place: Place | undefined;
  #findings: readonly Finding[] | undefined;

  constructor(
    readonly file: SourceFile,
    private readonly loadStrategy: () => Strategy,
    private readonly openProject: (strategy: Strategy, file: string) => Project,
  ) {}

  get strategy(): Strategy {
    return this.loadStrategy();
  }

  get project(): Project {
    return (this.#project ??= this.openProject(this.strategy, this.file.path));
  }

  get isIgnored(): boolean {
    return this.strategy.isIgnored(this.file.path);
  }

  /** Missing for a file that declares no tests, or that the strategy ignores. */
  get model(): FileModel | undefined {
    if (this.#model === undefined) {
      const { path, text } = this.file;
      const mayHaveTests =
        (isTestFileName(path) || mayDeclareTests(text) || this.strategy.namesFunctions) && !this.isIgnored;
      const model = mayHaveTests ? buildModel(this.file, this.project) : undefined;
      const declares = model && (model.tests.length > 0 || (model.suites.length > 0 && isTestFileName(path)));
      this.#model = declares || model?.traces[0]?.abandoned ? model : null;
    }
    return this.#model ?? undefined;
  }

  get usesBrowser(): boolean {
    return this.model?.tests.some(({ runner }) => runner.browser) === true || USES_CYPRESS.test(this.file.text);
  }

  get place(): Place {
    return (this.#place ??= this.strategy.placeOf(this.file.path, { browser: this.usesBrowser }));
  }

  findings<Kind extends Defect>(defect: Kind): Finding<Kind>[] {
    this.#findings ??= this.model ? findingsOf(this.model, this.place.policy) : [];
    return this.#findings.filter((finding) => finding.defect === defect) as Finding<Kind>[];
  }
}
