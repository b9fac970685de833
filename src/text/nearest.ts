import leven from "leven";

/** The share of a word's letters that may differ before it is another word, and no longer a misspelling. */
const TOLERANCE = 0.4;

/** The candidate that `word` most likely misspells, whatever the letter case. The first one wins a tie. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const folded = word.toLowerCase();
  let best: string | undefined;
  let distanceToBeat = Math.ceil(word.length * TOLERANCE) + 1;
  for (const candidate of candidates) {
    const distance = leven(folded, candidate.toLowerCase(), { maxDistance: distanceToBeat });
    if (distance === 0) return candidate;
    if (distance < distanceToBeat) {
      best = candidate;
      distanceToBeat = distance;
    }
  }
  return best;
}
