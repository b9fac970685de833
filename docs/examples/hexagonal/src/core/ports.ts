import type { Hours } from "../utils/hours.js";

export interface BookingRequest extends Hours {
  room: string;
  day: string;
  band: string;
}

export interface Booking extends BookingRequest {
  id: string;
}

export type Outcome = { booking: Booking } | { refused: "closed" | "taken" };

/** What the outside world may ask of the core. */
export interface BookingDesk {
  book(request: BookingRequest): Outcome;
  schedule(room: string, day: string): Booking[];
  /** Tells whether there was such a booking. */
  cancel(id: string): boolean;
}

/** What the core needs from storage. */
export interface BookingRepository {
  add(booking: Booking): void;
  onDay(room: string, day: string): Booking[];
  /** Tells whether there was such a booking. */
  remove(id: string): boolean;
}
