export type Row = Record<string, unknown>;

/** The seam between a DAO and the database driver. */
export interface Session {
  query(sql: string, parameters: (string | number)[]): Row[];
}
