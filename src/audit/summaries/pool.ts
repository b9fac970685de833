import { availableParallelism } from "node:os";
import type { Strategy } from "../../strategy/strategy.js";
import type { CheckName } from "../../strategy/vocabulary.js";
import type { ProjectFile } from "../project-index.js";
import { type Brief, summarise } from "./summarise.js";
import type { Depth, FileSummary } from "./summary.js";

/** A job as a worker thread gets it. */
export interface Order {
  readonly briefs: readonly { root: string; depth: Depth; extractors: CheckName[]; specFiles: string[] }[];
  readonly files: readonly { path: string; brief: number }[];
  /** The index of the next file that no thread has taken. */
  readonly next: Int32Array;
}

export type Batch = (readonly [index: number, summary: FileSummary | undefined])[];

export type Progress = (done: number, total: number) => void;

/** A thread takes as long to start and warm up as this many test files take to read. */
const TEST_FILES_PER_THREAD = 200;
/** Each thread has a heap and a cache of trees of its own. */
const MAX_THREADS = 3;
const BATCH_SIZE = 16;

/** Takes files from a queue that all threads share, until none is left. */
export async function drain(
  next: Int32Array,
  count: number,
  summariseAt: (index: number) => Promise<FileSummary | undefined>,
  deliver: (batch: Batch) => void,
): Promise<void> {
  for (let start; (start = Atomics.add(next, 0, BATCH_SIZE)) < count;) {
    const batch: Batch = [];
    for (let index = start; index < Math.min(start + BATCH_SIZE, count); index++) {
      batch.push([index, await summariseAt(index)]);
    }
    deliver(batch);
    // The parser's native buffers are freed only between turns of the event loop.
    await new Promise(setImmediate);
  }
}

/** The summaries of `files`, in their order, however many threads made them. */
export async function summariseAll(
  files: readonly ProjectFile[],
  briefs: ReadonlyMap<Strategy, Brief>,
  onProgress: Progress | undefined,
): Promise<(FileSummary | undefined)[]> {
  const summaries = new Array<FileSummary | undefined>(files.length);
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let left = files.length;
  let settle: { finish(): void; fail(error: Error): void } | undefined;
  const finished = new Promise<void>((finish, fail) => (settle = { finish, fail }));

  function deliver(batch: Batch): void {
    for (const [index, summary] of batch) summaries[index] = summary;
    left -= batch.length;
    onProgress?.(files.length - left, files.length);
    if (left === 0) settle?.finish();
  }

  function summariseAt(index: number): Promise<FileSummary | undefined> {
    const file = files[index] as ProjectFile;
    return summarise(file, briefs.get(file.strategy) as Brief);
  }

  if (files.length === 0) return [];
  const testFiles = files.filter(({ role }) => role === "test").length;
  if (testFiles >= TEST_FILES_PER_THREAD) await tuneEngine();
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.floor(testFiles / TEST_FILES_PER_THREAD));
  const workers = threads > 1 ? await startWorkers(threads - 1, orderFor(files, briefs, next)) : [];
  for (const worker of workers) worker.on("message", deliver).on("error", (error) => settle?.fail(error));
  try {
    await Promise.all([drain(next, files.length, summariseAt, deliver), finished]);
  } finally {
    Atomics.store(next, 0, files.length);
    for (const worker of workers) worker.unref();
  }
  return summaries;
}

/**
 * A run of seconds never earns back the compiling of the analysis with its calls inlined, and a tree should die
 * before the collector has copied it. Together these save a third of the time.
 */
async function tuneEngine(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--semi-space-growth-factor=16");
}

function orderFor(files: readonly ProjectFile[], briefs: ReadonlyMap<Strategy, Brief>, next: Int32Array): Order {
  const numbers = new Map([...briefs.keys()].map((strategy, number) => [strategy, number]));
  return {
    briefs: [...briefs].map(([{ root }, { depth, extractors, catalogue }]) => ({
      root,
      depth,
      extractors: [...extractors.keys()],
      specFiles: catalogue.specs.map(({ file }) => file),
    })),
    files: files.map(({ path, strategy }) => ({ path, brief: numbers.get(strategy) ?? 0 })),
    next,
  };
}

async function startWorkers(count: number, workerData: Order): Promise<import("node:worker_threads").Worker[]> {
  const { Worker } = await import("node:worker_threads");
  // The native parser recurses on the thread's stack, and an overflow there ends the whole process.
  const options = { workerData, resourceLimits: { stackSizeMb: 64, maxYoungGenerationSizeMb: 192 } };
  return Array.from({ length: count }, () => new Worker(new URL("./worker.js", import.meta.url), options));
}
