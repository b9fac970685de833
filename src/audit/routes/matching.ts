import { append } from "../../scenarios/multimap.js";
import { HOLE } from "../source/texts.js";
import type { Request } from "./requests.js";
import { type Address, type Route, segmentsOf } from "./route.js";

interface Target {
  readonly route: Route;
  readonly root: object;
  readonly isOpen: boolean;
  /** A word in lower case, or nothing for a parameter. */
  readonly parts: readonly (string | undefined)[];
  /** A wildcard or an optional part follows. */
  readonly takesMore: boolean;
}

/** The routes that none of the requests can have reached. */
export function unrequested(routes: readonly Route[], requests: readonly Request[]): Route[] {
  const all = routes.flatMap((route) => route.addresses.map((address) => targetOf(route, address)));
  const byLastWord = new Map<string | undefined, Target[]>();
  for (const target of all) append(byLastWord, target.parts.findLast(Boolean), target);

  const reached = new Set<Route>();
  for (const request of new Map(requests.map((it) => [JSON.stringify(it), it])).values()) {
    const { method, segments } = request;
    // Where a path is known in full, only the routes whose last word it holds need a closer look.
    const isKnown = typeof segments !== "string" && segments.length > 0 && !segments.join().includes(HOLE);
    const words = isKnown && new Set([undefined, ...segments.map((it) => it.toLowerCase())]);
    const byRoot = new Map<object, Target[]>();
    for (const target of words ? [...words].flatMap((word) => byLastWord.get(word) ?? []) : all) {
      if (!method || (target.route.method ?? method) === method) append(byRoot, target.root, target);
    }
    for (const targets of byRoot.values()) for (const { route } of reachedBy(request, targets)) reached.add(route);
  }
  return routes.filter((route) => !reached.has(route));
}

/** The same for two spellings of one route, such as `/carts/:id` and `/carts/{cart}`. */
export function shapeOf(route: Route): string {
  const [address] = route.addresses;
  return JSON.stringify([route.method, address && targetOf(route, address).parts]);
}

function targetOf(route: Route, { path, root, isOpen }: Address): Target {
  const segments = segmentsOf(path.toLowerCase().replaceAll("{/", "/?"));
  const end = segments.findIndex((segment) => /^\(|[*?]|\+$|\.\+/.test(segment));
  const parts = segments.slice(0, end < 0 ? undefined : end).map((it) => (/[:{(]/.test(it) ? undefined : it));
  return { route, root, isOpen, parts, takesMore: end >= 0 };
}

function reachedBy({ segments, hasUnknownBase }: Request, targets: readonly Target[]): readonly Target[] {
  if (segments === "any") return targets;
  // A link that the server gave, or the server's own address.
  if (segments === "resource") return targets.filter(({ parts }) => parts.length === 0 || parts.includes(undefined));

  const reached: Target[] = [];
  for (let skipped = 0; skipped <= segments.length; skipped++) {
    const rest = segments.slice(skipped);
    const found = closest(
      skipped === 0
        ? targets
        : targets.filter((it) => it.isOpen && (it.parts.every((part) => !part) || sharesWord(it, rest))),
      (it) => fit(it, rest),
    );
    reached.push(...found);
    // A shared word settles where the root is mounted. Parameters alone fit anywhere.
    if (found.some((it) => sharesWord(it, rest))) return reached;
  }
  if (!hasUnknownBase) return reached;
  const fitAtEnd = (it: Target): number => fit({ ...it, parts: it.parts.slice(-segments.length) }, segments);
  return [...reached, ...(segments.length === 0 ? targets : closest(targets, fitAtEnd))];
}

function sharesWord({ parts }: Target, segments: readonly string[]): boolean {
  return parts.some((part, index) => part === segments[index]?.toLowerCase());
}

/** `/items/due` is a request for that route, and not for `/items/:id` as well. Each method has its own closest. */
function closest(targets: readonly Target[], scoreOf: (target: Target) => number): Target[] {
  const scores = targets.map(scoreOf);
  const best = new Map<string | undefined, number>();
  targets.forEach(({ route }, index) =>
    best.set(route.method, Math.max(best.get(route.method) ?? 0, scores[index] ?? 0)),
  );
  return targets.filter(({ route }, index) => scores[index] === best.get(route.method));
}

/** How many parts agree in kind, or -1 if the path cannot be this target's. */
function fit({ parts, takesMore }: Target, segments: readonly string[]): number {
  if (takesMore ? segments.length < parts.length : segments.length !== parts.length) return -1;
  let score = 0;
  for (const [index, part] of parts.entries()) {
    const [start = "", ...afterHole] = (segments[index] ?? "").toLowerCase().split(HOLE);
    const isKnown = afterHole.length === 0;
    if (part !== undefined && (isKnown ? part !== start : !part.startsWith(start))) return -1;
    if (part === undefined ? !isKnown : part === start) score++;
  }
  return score;
}
