export type Status = "announced" | "moving" | "delivered";

/** All that we keep of a parcel. The carrier also tells us who it is for, which we must not pass on. */
export interface Parcel {
  code: string;
  status: Status;
  checkedAt: number;
}

export interface Scan {
  kind: string;
  time: string;
}

/** The carrier lists scans in the order in which its depots upload them, which is not the order of events. */
export function statusOf(scans: Scan[]): Status {
  const latest = scans.toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time)).at(-1);
  if (!latest || latest.kind === "LABEL") return "announced";
  return latest.kind === "HANDOVER" ? "delivered" : "moving";
}
