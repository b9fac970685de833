import type { Booking, BookingRequest } from "../../src/core/ports.js";

export const request: BookingRequest = { room: "cellar", day: "2030-06-01", band: "Brass", from: 18, to: 20 };
export const booking: Booking = { ...request, id: "b1" };
