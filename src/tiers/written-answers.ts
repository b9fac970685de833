import { Origin } from "../model/origins.js";
import type { SourceFile } from "../model/project.js";
import { calleeName, calleePath, likely, moduleOf } from "../model/reading.js";
import type { FileModel } from "../model/tests.js";
import type { Call, ObjectValue, Value } from "../model/values.js";
import { table } from "../model/words.js";

/** Where a value stands: among a module's exports, in what a call gives back, or in a response's body. */
export type Position = "exports" | "answer" | "body";

/** What wraps a response's body, and may be written by hand. */
const ENVELOPE = /^(?:ok|status|statusCode|statusText|headers|url|config|defaults|\$metadata)$/i;
const BODY = /^(?:data|body|json|text)$/;
const FIXTURE_FILE = /(?:fixture|recorded|recording|cassette)[^\\/]*(?:[\\/][^\\/]+){0,2}$/i;

/** Calls that only wrap their first argument, and the position that they put it in. */
const WRAPPERS = table<Position>({
  "Response Response.json JSON.stringify Buffer.from undici:Response undici:Response.json node-fetch:Response": "body",
  "structuredClone Promise.reject": "answer",
});

/** The index of the body among the arguments of an interceptor's method. */
const REPLIES = table<number>({
  "nock:reply undici:reply axios-mock-adapter:reply axios-mock-adapter:replyOnce": 1,
  "msw:json jest-fetch-mock:mockResponse jest-fetch-mock:mockResponseOnce": 0,
});

/** Whether a double's answer holds data that a test or helper spells out, looking through functions and doubles. */
export function holdsWrittenData(file: SourceFile, answer: Value, start: Position): boolean {
  const queue: [Value, Position][] = [[answer, start]];
  const seen = new Set<Value>();
  for (const [value, position] of queue) {
    if (seen.has(value)) continue;
    seen.add(value);
    if (value.kind === "object") {
      if (!isWrittenByHand(file, value)) continue;
      const isData = position !== "exports" && !(value.origins & (Origin.code | Origin.double)) && !value.instanceOf;
      for (const [key, held] of value.properties) {
        if (position !== "body" && ENVELOPE.test(key)) continue;
        if (isData && isLiteral(held)) return true;
        queue.push([held, position === "answer" && BODY.test(key) ? "body" : position]);
      }
      for (const method of value.instanceOf?.methods.values() ?? []) queue.push([method, position]);
    } else {
      queue.push(...partsOf(value, position));
    }
  }
  return false;
}

function isWrittenByHand(file: SourceFile, { madeBy, rest, origins }: ObjectValue): boolean {
  if (!madeBy || (madeBy.file !== file && FIXTURE_FILE.test(madeBy.file.path))) return false;
  // A recording with some fields changed is still a recording.
  return (origins & Origin.code) !== 0 || (!rest && !(origins & Origin.fixture));
}

function isLiteral(value: Value): boolean {
  const known = likely(value);
  if (known.kind === "array") return known.items.length > 0 && known.items.every(({ kind }) => kind === "constant");
  return known.kind === "constant" && known.value !== null && known.value !== undefined;
}

function partsOf(value: Value, position: Position): [Value, Position][] {
  const at = (values: readonly (Value | undefined)[], next = position): [Value, Position][] =>
    values.flatMap((each) => (each ? [[each, next] as [Value, Position]] : []));
  const called = position === "exports" ? "answer" : position;
  switch (value.kind) {
    case "double":
      return at(value.stub.answers, called);
    case "function":
      return at([value.returned], called);
    case "class":
      return at([value.returned], "exports");
    case "promise":
      return at([value.result]);
    case "either":
      return at(value.options);
    case "array":
      return at(value.items);
    case "call": {
      const wrapped = WRAPPERS.get(calleePath(value) ?? "");
      return wrapped ? at([value.args[0]], position === "body" ? position : wrapped) : [];
    }
    default:
      return [];
  }
}

/** The replies written out for an HTTP interceptor, such as nock's `reply(200, {…})`. */
export function writtenRepliesOf({ file, traces }: FileModel): { call: Call; library: string }[] {
  return traces
    .flatMap(({ calls }) => calls)
    .flatMap((call) => {
      const library = moduleOf(call)?.ref.id ?? "";
      const body = call.args[REPLIES.get(`${library}:${calleeName(call)}`) ?? -1];
      return body && holdsWrittenData(file, body, "body") ? [{ call, library }] : [];
    });
}
