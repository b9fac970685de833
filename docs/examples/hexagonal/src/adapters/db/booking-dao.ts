import type { Booking, BookingRepository } from "../../core/ports.js";
import type { Row, Session } from "./session.js";

function toBooking(row: Row): Booking {
  return {
    id: String(row.id),
    room: String(row.room),
    day: String(row.day),
    band: String(row.band),
    from: Number(row.from_hour),
    to: Number(row.to_hour),
  };
}

export function createBookingDao(session: Session): BookingRepository {
  return {
    add({ id, room, day, band, from, to }) {
      const sql = "INSERT INTO bookings (id, room, day, band, from_hour, to_hour) VALUES (?, ?, ?, ?, ?, ?)";
      session.query(sql, [id, room, day, band, from, to]);
    },

    onDay(room, day) {
      return session.query("SELECT * FROM bookings WHERE room = ? AND day = ?", [room, day]).map(toBooking);
    },

    remove(id) {
      return session.query("DELETE FROM bookings WHERE id = ? RETURNING id", [id]).length > 0;
    },
  };
}
