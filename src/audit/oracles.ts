const GUARDS = /\b(?:invariants?|sweeps?|goldens?|snapshots?)\b/;
/** Words that may stand beside a guard's name without adding another oracle. */
const FILLER =
  /\b(?:an?|the|only|just|cross|cutting|files?|masters?|outputs?|tests?|checks?|suite|stored|saved|inline|oracle|guard)\b/g;
const STATED_RANKS =
  /\branks?\s*#?(\d(?:\s*(?:[,+&/]|and|or)\s*\d)*)(?![\d.]\d)|(?:^|\()\s*#?r?(\d)\s*(?:$|[):]|[.]\s|[-–—]\s)|^(\d)\s/g;

/**
 * Whether every oracle in a cell is of rank 6 or 7, which guard and do not certify. A stated rank decides; failing
 * that, the words must name a guard and nothing else, so that an oracle which is not recognised counts as sound.
 */
export function onlyGuards(cell: string): boolean {
  // Separators inside brackets, or between two numbers, do not start another oracle.
  const oracles = cell.toLowerCase().split(/(?:[;,+&/]|\b(?:and|plus|or)\b)(?![^()]*\))(?!\s*\d\s*$)/);
  const written = oracles.map((oracle) => oracle.trim()).filter(Boolean);
  return written.length > 0 && written.every(isGuard);
}

function isGuard(oracle: string): boolean {
  const stated = Array.from(oracle.matchAll(STATED_RANKS), ([whole]) => whole).join("");
  if (stated) return !/[0-589]/.test(oracle.match(/^[\d\s,+&/]+$/)?.[0] ?? stated);
  const others = oracle.replace(new RegExp(GUARDS, "g"), "").replace(FILLER, "");
  // A file's name, or an invariant's number, says which guard it is.
  return GUARDS.test(oracle) && !/\p{L}/u.test(others.replace(/\S*[./]\w+/g, ""));
}
