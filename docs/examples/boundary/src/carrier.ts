import type { Scan } from "./core/parcel.js";

export type LookUp = { scans: Scan[] } | { failure: string };
export type Carrier = (code: string) => Promise<LookUp>;

/** A failure is put in our own words, because the carrier's error bodies quote the key that it was sent. */
export function createCarrier(url: string, apiKey: string): Carrier {
  return async (code) => {
    try {
      const response = await fetch(`${url}/shipments/${encodeURIComponent(code)}`, {
        headers: { "x-api-key": apiKey },
        signal: AbortSignal.timeout(10_000),
      });
      const { scans } = (await response.json()) as { scans?: Scan[] };
      return response.ok && Array.isArray(scans) ? { scans } : { failure: `status ${response.status}` };
    } catch {
      return { failure: "no usable answer" };
    }
  };
}
