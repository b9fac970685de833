/** Whole hours of one day; `to` is not included. */
export interface Hours {
  from: number;
  to: number;
}

export function overlap(a: Hours, b: Hours): boolean {
  return a.from < b.to && b.from < a.to;
}

export function liesWithin(inner: Hours, outer: Hours): boolean {
  return outer.from <= inner.from && inner.from < inner.to && inner.to <= outer.to;
}
