/** Where a value comes from, as bits. A value with none is built from literals alone. */
export const Origin = {
  /** An export of project code, or the entry to a driver: a request, a process, a browser. */
  subject: 1,
  /** What running the subject gave. */
  outcome: 2,
  /** Made while the tests were being collected, as probes of the machine usually are. */
  early: 4,
  /** A container that holds the subject or an outcome, or was handed to the subject. */
  mixed: 8,
  double: 16,
  /** Outside code that is not expected to assert. */
  library: 32,
  /** Could be anything, an assertion helper included. */
  unknown: 64,
  environment: 128,
  clock: 256,
  /** Data from a fixture file. */
  fixture: 512,
  /** Worked out from literals, not written down. */
  computed: 1024,
  /** Holds a function or an assertion that runs if the value is handed on. */
  code: 2048,
  /** Holds a promise with assertions behind it. */
  pending: 4096,
} as const;

export const FROM_SUBJECT = Origin.subject | Origin.outcome;

/** Reading or calling a value with one of these may reach the code under test. */
export const REACHES_OUT = FROM_SUBJECT | Origin.mixed | Origin.library | Origin.unknown | Origin.environment;

/** The origins that a container takes on from what is put in it. */
export function asContent(origins: number): number {
  return origins & FROM_SUBJECT ? (origins & ~(FROM_SUBJECT | Origin.early)) | Origin.mixed : origins;
}
