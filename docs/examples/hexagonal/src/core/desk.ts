import { liesWithin, overlap, type Hours } from "../utils/hours.js";
import type { BookingDesk, BookingRepository } from "./ports.js";

const OPENING_HOURS: Hours = { from: 9, to: 22 };

export function createDesk(bookings: BookingRepository, newId: () => string): BookingDesk {
  return {
    book(request) {
      if (!liesWithin(request, OPENING_HOURS)) return { refused: "closed" };
      if (bookings.onDay(request.room, request.day).some((other) => overlap(other, request))) {
        return { refused: "taken" };
      }
      const booking = { ...request, id: newId() };
      bookings.add(booking);
      return { booking };
    },

    schedule(room, day) {
      return bookings.onDay(room, day).toSorted((a, b) => a.from - b.from);
    },

    cancel(id) {
      return bookings.remove(id);
    },
  };
}
