// Each function has a bug, and every test in ../tests passes.

export function overdue(orders, today) {
  return orders.filter((order) => order.dueDate < today); // the field is `due`
}

export function applyCoupon(order, code) {
  if (code !== "spring") return { ok: false }; // coupons are printed in capitals
  return { ok: true, total: order.total * 0.9 };
}

export function refund(order, amount) {
  return { ...order, total: order.total - amount }; // it never refuses
}

export function shipping(order) {
  return order.total > 50 ? 5 : 0; // the wrong way round
}
