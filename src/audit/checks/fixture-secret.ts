import { readText, statsOf } from "../../project/files.js";
import { positionOf } from "../../verdicts/lines.js";
import type { Check } from "../check.js";
import { fixturesAmong } from "../fixtures/folder.js";
import { findSecrets } from "../fixtures/secrets.js";

/** Recordings are often far larger than any script. */
const MAX_MEGABYTES = 64;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|mp[34]|mov|webm|wav|ogg|woff2?|ttf|zip|t?gz|br|zst|wasm)$/i;

export default {
  *run({ files }) {
    for (const { path } of fixturesAmong(files)) {
      const stats = statsOf(path);
      if (!stats?.isFile() || MEDIA.test(path)) continue;
      if (stats.size > MAX_MEGABYTES << 20) {
        const message = `This fixture is larger than ${MAX_MEGABYTES} MB, so it was not searched for credentials. Trim it, or add it to \`ignore\`.`;
        yield { path, message, subject: "too large" };
        continue;
      }
      const source = { text: readText(path) };
      for (const { kind, offset } of findSecrets(path, source.text)) {
        const message = `This looks like a live credential (${kind}). Revoke it, and put a PLANTED_* sentinel in its place.`;
        yield { path, ...positionOf(source, offset), message, subject: kind };
      }
    }
  },
} satisfies Check<"fixture-secret">;
