import type { Parcel } from "../core/parcel.js";

export interface ParcelStore {
  get(code: string): Parcel | undefined;
  /** Replaces any parcel with the same code. */
  put(parcel: Parcel): void;
  remove(code: string): void;
  /** In no particular order. */
  all(): Parcel[];
}
