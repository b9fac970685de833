import { resolve } from "node:path";
import type { Catalogue } from "../scenarios/catalogue.js";
import type { Marker } from "../scenarios/marker.js";
import { append } from "../scenarios/multimap.js";
import { type Resolution, resolveMarker } from "../scenarios/resolve-marker.js";
import type { Scenario } from "../scenarios/spec.js";
import type { Strategy } from "../strategy/strategy.js";
import type { Evidence } from "./evidence.js";
import { hollownessIn } from "./hollowness.js";
import { isWithin, type ProjectIndex } from "./project-index.js";
import {
  COMPUTED,
  type PlacedMarker,
  placeOf,
  type StrayMarker,
  type TestFile,
  type TestSummary,
} from "./summaries/summary.js";

export interface Claim {
  /** The file that runs the test. */
  readonly file: TestFile;
  readonly test: TestSummary;
  /** Why the test does not count, as a clause that follows its name. */
  readonly whyHollow: string | undefined;
}

export interface Account {
  readonly scenario: Scenario;
  /** Of its spec file, and absolute. */
  readonly path: string;
  readonly strategy: Strategy;
  readonly claims: readonly Claim[];
  readonly status: "covered" | "hollow" | "uncovered";
  /** False for a pending change's scenario, and for one of a project that has not begun to mark its tests. */
  readonly isRequired: boolean;
}

export interface ResolvedMarker extends PlacedMarker {
  readonly strategy: Strategy;
  readonly resolution: Resolution;
  readonly isDetached: boolean;
}

/** Which tests answer for which scenarios. */
export class Ledger {
  readonly accounts: readonly Account[];
  readonly #markers = new Map<string, ResolvedMarker>();
  readonly #traced = new Set<TestSummary>();

  constructor(index: ProjectIndex, testFiles: readonly TestFile[], evidence: Evidence) {
    const whyHollow = hollownessIn(testFiles, evidence);
    const claims = new Map<string, Claim[]>();
    for (const file of testFiles) {
      const { strategy } = file;
      const catalogue = index.catalogueOf(strategy);
      for (const marker of file.strayMarkers) this.#resolve(marker, strategy, catalogue, marker.isDetached);
      const unrecognised = file.strayMarkers.filter(({ isDetached }) => !isDetached).map(standInFor);
      for (const test of [...file.tests, ...file.borrowedTests, ...unrecognised]) {
        const resolutions = test.markers.map((marker) => this.#resolve(marker, strategy, catalogue, false));
        if (resolutions.every(({ kind }) => kind === "not-a-marker")) continue;
        const markers = markersByScenario(test.markers, resolutions);
        this.#traced.add(test);
        for (const [scenario, own] of markers) {
          const rows = own.every((each) => each.rows) ? own.flatMap((each) => each.rows ?? []) : undefined;
          append(claims, keyOf(scenario, strategy), { file, test, whyHollow: whyHollow(file, test, rows) });
        }
      }
    }

    const marking = new Set(this.markers.map(({ strategy }) => strategy));
    const accounts = new Map<string, Account>();
    for (const strategy of index.strategies) {
      // Tests that this audit does not see may cover the specs of an outer strategy.
      const isWhole = isWithin(index.root, strategy.specs?.base ?? strategy.root);
      const hasBegun = strategy.specs !== undefined || marking.has(strategy);
      for (const scenario of index.catalogueOf(strategy).scenarios) {
        const key = keyOf(scenario, strategy);
        const path = resolve(strategy.root, scenario.file);
        if (accounts.get(key)?.isRequired || !(isWhole || isWithin(index.root, path))) continue;
        const own = withoutRepeats(claims.get(key) ?? []);
        const status = own.length === 0 ? "uncovered" : own.every((each) => each.whyHollow) ? "hollow" : "covered";
        const isRequired = !scenario.pending && (hasBegun || scenario.format === "plain");
        accounts.set(key, { scenario, path, strategy, claims: own, status, isRequired });
      }
    }
    this.accounts = [...accounts.values()];
  }

  /** Each marker once, however many tests it belongs to. */
  get markers(): ResolvedMarker[] {
    return [...this.#markers.values()].filter(({ resolution }) => resolution.kind !== "not-a-marker");
  }

  requiredUnder(strategy: Strategy): Account[] {
    return this.accounts.filter((account) => account.isRequired && account.strategy === strategy);
  }

  /** Whether it has a marker, right or wrong. */
  isMarked(test: TestSummary): boolean {
    return this.#traced.has(test);
  }

  #resolve(placed: PlacedMarker, strategy: Strategy, catalogue: Catalogue, isDetached: boolean): Resolution {
    const { marker } = placed;
    const fields = marker.problem ? [marker.problem.kind] : [marker.spec?.text, marker.scenario.text];
    const key = [strategy.root, placeOf(placed), ...fields].join("\0");
    const known = this.#markers.get(key);
    const resolution = known?.resolution ?? resolutionOf(marker, catalogue);
    if (!known || (known.isDetached && !isDetached))
      this.#markers.set(key, { ...placed, strategy, resolution, isDetached });
    return resolution;
  }
}

export function resolutionOf(marker: Marker, catalogue: Catalogue): Resolution {
  if (marker.form !== "row" || marker.problem) return resolveMarker(marker, catalogue);
  return { kind: "found", scenarios: catalogue.rowsNamed(marker.scenario.text), respellings: [] };
}

function markersByScenario(
  markers: readonly PlacedMarker[],
  resolutions: readonly Resolution[],
): Map<Scenario, PlacedMarker[]> {
  const found = new Map<Scenario, PlacedMarker[]>();
  for (const [at, marker] of markers.entries()) {
    const resolution = resolutions[at];
    if (resolution?.kind === "found") for (const scenario of resolution.scenarios) append(found, scenario, marker);
  }
  return found;
}

/** A test that the analysis cannot see counts as running, whatever its title is. */
function standInFor(marker: StrayMarker): TestSummary {
  const { path, line, column, whyIdle } = marker;
  const markers = [{ ...marker, rows: [] }];
  return { path, line, column, title: COMPUTED, suites: [], mode: whyIdle ? "idle" : "run", whyIdle, markers };
}

/** Strategies that share a spec each have their own copy of its scenarios. */
function keyOf({ file, line, title }: Scenario, { root }: Strategy): string {
  return `${resolve(root, file)}\0${line}\0${title}`;
}

/** A shared suite's test is seen in its own file and in each that runs it. It counts if any of those runs does. */
function withoutRepeats(claims: readonly Claim[]): Claim[] {
  const origins = new Set(claims.map(({ test }) => test.origin));
  const best = new Map<string, Claim>();
  for (const claim of claims) {
    const key = `${placeOf(claim.test)}\0${claim.test.title}`;
    const known = best.get(key);
    if (claim.test.mode === "exported" && origins.has(placeOf(claim.test))) continue;
    if (!known || (known.whyHollow && !claim.whyHollow)) best.set(key, claim);
  }
  return [...best.values()];
}
