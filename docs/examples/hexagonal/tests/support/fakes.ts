import type { Booking, BookingRepository } from "../../src/core/ports.js";

export function fakeRepository(existing: Booking[] = []): BookingRepository {
  const bookings = new Map(existing.map((booking) => [booking.id, booking]));
  return {
    add: (booking) => void bookings.set(booking.id, booking),
    onDay: (room, day) => [...bookings.values()].filter((booking) => booking.room === room && booking.day === day),
    remove: (id) => bookings.delete(id),
  };
}
