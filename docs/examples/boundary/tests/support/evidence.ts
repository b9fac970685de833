/** Everything that left one running app. */
export interface Evidence {
  responses: { status: number; text: string }[];
  log: string[];
  /** The store's bytes, so that a field which the app never reads back is seen too. */
  stored(): string;
}

/** Each world adds its evidence here, and the sweep takes it out. */
export const unswept: Evidence[] = [];
