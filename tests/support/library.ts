/** The small project that linted snippets test. */
export const LIBRARY: Readonly<Record<string, string>> = {
  "package.json": JSON.stringify({ name: "library", type: "module", dependencies: { dayjs: "1", zod: "4" } }),
  "src/books.ts": `
    import { notify } from "./mail";
    const stock = new Map();
    export const MAX_LOANS = 5;
    export const GENRES = ["crime", "poetry"];
    export function search(text) { return [...stock.values()].filter((book) => book.title.includes(text)); }
    export function find(id) { return stock.get(id); }
    export function page(number) { return { number, total: stock.size, items: search("").slice(number * 10) }; }
    export function index() { return new Map(stock); }
    export function slug(title) { return title.toLowerCase().replaceAll(" ", "-"); }
    export function fine(days) { return days * 20 - stock.size; }
    export function isLate(days) { return days > 14; }
    export function parse(text) { if (!text) throw new RangeError("empty"); return JSON.parse(text); }
    export function check(text) { return text ? { success: true, data: parse(text) } : { success: false, error: { code: 7 } }; }
    export function stamp(book) { book.stamped = true; }
    export function visit(callback) { for (const book of stock.values()) callback(book); }
    export function load(id, callback) { setTimeout(() => callback(null, find(id)), 5); }
    export async function lend(id) { await notify(id); return stock.get(id); }
    export async function loans() { return search(""); }
    export async function* history() { yield* stock.values(); }
  `,
  "src/mail.ts": `
    export async function notify(id) { return { sent: id.length > 0 }; }
    export function subject(id) { return "About " + id; }
  `,
  "src/shelf.ts": `
    import { EventEmitter } from "node:events";
    export class Shelf extends EventEmitter {
      books = [];
      add(book) { this.books.push(book); this.emit("added", book); }
      count() { return this.books.length; }
      isFull() { return this.count() > 30; }
      get label() { return "Shelf of " + this.count(); }
    }
    export class Card {
      constructor(owner, limit) { this.owner = owner; this.limit = limit; }
      raise() { this.limit += 1; }
    }
    export class Isbn {
      constructor(code) { this.code = code.replaceAll("-", ""); }
    }
  `,
  "src/app.ts": `export function app(request, response) { response.end(request.url); }`,
};
