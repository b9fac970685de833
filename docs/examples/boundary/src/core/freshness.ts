import type { Parcel } from "./parcel.js";

const FRESH_FOR_MS = 15 * 60_000;

/** The carrier charges for each look-up, so we ask only when there may be news. */
export function needsRefresh(parcel: Parcel, now: number): boolean {
  return parcel.status !== "delivered" && now - parcel.checkedAt >= FRESH_FOR_MS;
}
