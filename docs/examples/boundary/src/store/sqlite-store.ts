import initSqlJs, { type Database } from "sql.js";
import type { Parcel, Status } from "../core/parcel.js";
import type { ParcelStore } from "./parcel-store.js";

/** Keeps parcels in an SQLite database in memory, for hosts with no disk to write to. */
export class SqliteStore implements ParcelStore {
  private constructor(private readonly database: Database) {}

  static async open(): Promise<SqliteStore> {
    const sqlite = await initSqlJs();
    const schema = "CREATE TABLE parcels (code TEXT PRIMARY KEY, status TEXT NOT NULL, checked_at INTEGER NOT NULL)";
    return new SqliteStore(new sqlite.Database().run(schema));
  }

  get(code: string): Parcel | undefined {
    return this.select("WHERE code = ?", [code])[0];
  }

  put({ code, status, checkedAt }: Parcel): void {
    this.database.run("INSERT OR REPLACE INTO parcels VALUES (?, ?, ?)", [code, status, checkedAt]);
  }

  remove(code: string): void {
    this.database.run("DELETE FROM parcels WHERE code = ?", [code]);
  }

  all(): Parcel[] {
    return this.select("", []);
  }

  private select(condition: string, parameters: string[]): Parcel[] {
    const [result] = this.database.exec(`SELECT code, status, checked_at FROM parcels ${condition}`, parameters);
    const rows = (result?.values ?? []) as [string, Status, number][];
    return rows.map(([code, status, checkedAt]) => ({ code, status, checkedAt }));
  }
}
