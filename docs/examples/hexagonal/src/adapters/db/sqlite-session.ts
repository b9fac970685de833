import initSqlJs from "sql.js";
import type { Row, Session } from "./session.js";

const SCHEMA = `CREATE TABLE bookings (
  id TEXT PRIMARY KEY,
  room TEXT NOT NULL,
  day TEXT NOT NULL,
  band TEXT NOT NULL,
  from_hour INTEGER NOT NULL,
  to_hour INTEGER NOT NULL
)`;

/** Opens a new database in memory. */
export async function openSession(): Promise<Session> {
  const { Database } = await initSqlJs();
  const database = new Database().run(SCHEMA);
  return {
    query(sql, parameters) {
      const statement = database.prepare(sql, parameters);
      try {
        const rows: Row[] = [];
        while (statement.step()) rows.push(statement.getAsObject());
        return rows;
      } finally {
        statement.free();
      }
    },
  };
}
