const GUARD = /\b(?:invariants?|sweeps?|goldens?|snapshots?)\b/;
/** What may stand beside a guard's name without being another oracle: these words, and the name of a file. */
const FILLER =
  /\b(?:an?|the|only|just|cross|cutting|files?|masters?|outputs?|tests?|checks?|suite|stored|saved|inline|of|from|last|previous|run)\b|[\w-]{1,80}[./][\w./-]+/g;
/** `rank 7`, `(7)`, `7: …` and a number alone. In `7 rows come back` it is no rank. */
const STATED_RANK = /\branks?[ :#]*\d+(?:\s*(?:[,+&/]|and|or)\s*\d+)*|\(\d\)|^#?\d\s*(?:$|[):]|[.\p{Pd}]\s)|^[1-5]\s/gu;
/** What starts another oracle, unless it stands in brackets. */
const SEPARATOR = /(?:[;,+&]|\s\/\s|\b(?:and|plus|or)\b)(?![^()]{0,200}\))/;

/**
 * Whether every oracle in a cell is of rank 6 or 7, which guard and do not certify. A stated rank decides. Failing
 * that, the words must name a guard and nothing else, so that an oracle which is not recognised counts as sound.
 */
export function onlyGuards(cell: string): boolean {
  const oracles = cell
    .toLowerCase()
    .split(SEPARATOR)
    .map((oracle) => oracle.trim())
    .filter(Boolean);
  return oracles.length > 0 && oracles.every(isGuard);
}

function isGuard(oracle: string): boolean {
  const stated = oracle.match(STATED_RANK)?.join(" ").match(/\d+/g);
  if (stated) return stated.every((rank) => rank === "6" || rank === "7");
  const others = oracle.replace(FILLER, " ");
  return GUARD.test(others) && !/\p{L}/u.test(others.split(GUARD).join(""));
}
