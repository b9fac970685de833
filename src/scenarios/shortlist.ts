import { nearest } from "../text/nearest.js";
import { append } from "./multimap.js";

const SHORTLIST_SIZE = 20;
/** How many index entries one search may visit. The rarest trigrams come first, and tell the most. */
const SEARCH_BUDGET = 1500;

/** `nearest` for many searches of one long list: it compares only the candidates that share rare trigrams. */
export function nearestAmong(candidates: readonly string[]): (word: string) => string | undefined {
  if (candidates.length <= SHORTLIST_SIZE) return (word) => nearest(word, candidates);

  const holders = new Map<string, string[]>();
  for (const candidate of candidates) {
    for (const trigram of trigramsOf(candidate)) append(holders, trigram, candidate);
  }
  return (word) => {
    const lists = [...trigramsOf(word)].map((trigram) => holders.get(trigram) ?? []);
    const shared = new Map<string, number>();
    let budget = SEARCH_BUDGET;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const candidate of list.slice(0, budget)) shared.set(candidate, (shared.get(candidate) ?? 0) + 1);
      budget = Math.max(0, budget - list.length);
    }
    const best = [...shared].sort(([, a], [, b]) => b - a).slice(0, SHORTLIST_SIZE);
    return nearest(word, new Map(best).keys());
  };
}

function trigramsOf(text: string): Set<string> {
  const padded = `  ${text.toLowerCase()}  `;
  return new Set(Array.from({ length: padded.length - 2 }, (_, index) => padded.slice(index, index + 3)));
}
