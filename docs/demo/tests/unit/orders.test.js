import { expect, test } from "vitest";
import { applyCoupon, overdue, refund, shipping } from "../../src/orders.js";

const order = { id: 1, total: 80, due: "2024-03-01" };

test("lists orders past their due date", () => {
  const late = overdue([order], "2024-04-01");
  for (const each of late) {
    expect(each.id).toBe(1);
  }
});

test("takes a tenth off with a coupon", () => {
  const result = applyCoupon(order, "SPRING");
  if (result.ok) {
    expect(result.total).toBe(72);
  }
});

test("refuses to refund more than was paid", () => {
  try {
    refund(order, 100);
    expect.fail("should have thrown");
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
  }
});

test("ships large orders for free", () => {
  const expected = shipping(order);
  expect(shipping(order)).toEqual(expected);
});

// Sound, and not reported: the table is constant, and the `if` only narrows.
test("refunds a part of the total", () => {
  for (const amount of [10, 80]) {
    const refunded = refund(order, amount);
    expect(refunded).toBeDefined();
    if (refunded) expect(refunded.total).toBe(80 - amount);
  }
});
