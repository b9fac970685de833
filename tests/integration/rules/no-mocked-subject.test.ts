import { cases } from "../../support/lint.js";

const rule = "no-mocked-subject";

cases(
  { rule },
  `
# a function of a mocked module
- vi.mock("../src/books");
+ vi.mock("../src/mail");
- vi.mocked(fine).mockReturnValue(60);
  expect(«fine(3)»).toBe(60);
> \`fine\` calls the stub made on line
# a function from a mock's factory
  vi.mock("../src/books", () => ({ slug: () => "a-b" }));
  expect(«slug("A B")»).toBe("a-b");
# a mock named by another spelling of the path
  vi.mock("../src/books.js", () => ({ fine: vi.fn(() => 60) }));
  expect(«fine(3)»).toBe(60);
# a mock named by an import expression
  vi.mock(import("../src/books"), () => ({ fine: vi.fn(() => 60) }));
  expect(«fine(3)»).toBe(60);
# only the calls of a mocked function
  vi.mock("../src/books");
  await «lend("x")»;
  expect(lend).toHaveBeenCalledWith("x");
# a field of a stub's result, behind a cast
  vi.mock("../src/books");
  (lend as Mock).mockResolvedValue({ year: 1990 });
  const book = await «lend("x")»;
  expect(book.year).toBe(1990);
# a stub's rejection
  vi.mock("../src/books");
  vi.mocked(lend).mockRejectedValue(new Error("unknown"));
  await expect(«lend("x")»).rejects.toThrow("unknown");
# a stub's throw
  vi.mock("../src/books");
  vi.mocked(parse).mockImplementation(() => { throw new RangeError("empty"); });
  expect(() => «parse("")»).toThrow(RangeError);
# a method of a mocked class
  vi.mock("../src/shelf");
  const shelf = new Shelf();
  shelf.add({ id: "x" });
  expect(shelf.add).toHaveBeenCalledOnce();
> calls
# a module that is mocked and then imported
  vi.doMock("../src/mail", () => ({ subject: () => "About x" }));
  const mail = await import("../src/mail");
  expect(«mail.subject("x")»).toBe("About x");
# a module that is mocked after it was imported
  vi.doMock("../src/books", () => ({ fine: () => 60 }));
  expect(fine(3)).toBe(60);
# a replacing spy on a method
  const shelf = new Shelf();
- vi.spyOn(shelf, "count").mockReturnValue(3);
+ vi.spyOn(shelf, "count");
  expect(«shelf.count()»).toBe(3);
# a replacing spy on a namespace
  import * as books from "../src/books";
  const spy = vi.spyOn(books, "fine").mockImplementation(() => 60);
  expect(«books.fine(3)»).toBe(60);
  expect(spy).toHaveBeenCalledWith(3);
# a replacing spy on a prototype
  vi.spyOn(Shelf.prototype, "count").mockReturnValue(3);
  expect(«new Shelf().count()»).toBe(3);
# a replacing spy from a hook
  let shelf;
  beforeEach(() => { shelf = new Shelf(); vi.spyOn(shelf, "count").mockReturnValue(31); });
- it("counts its books", () => { expect(«shelf.count()»).toBe(31); });
+ it("is full above thirty", () => { expect(shelf.isFull()).toBe(true); });
# a method overwritten with a stub
  const shelf = new Shelf();
  shelf.count = vi.fn().mockReturnValue(3);
  expect(«shelf.count()»).toBe(3);
# a spy that is restored first
  const shelf = new Shelf();
  const spy = vi.spyOn(shelf, "count").mockReturnValue(3);
+ spy.mockRestore();
  expect(«shelf.count()»).toBe(3);
# a spy that is set after the call
  const shelf = new Shelf();
  const count = shelf.count();
  vi.spyOn(shelf, "count").mockReturnValue(3);
  expect(count).toBe(0);
# a spy that replaces one call only
  const shelf = new Shelf();
  vi.spyOn(shelf, "count").mockReturnValueOnce(3);
  shelf.count();
  expect(shelf.count()).toBe(0);
# a spy on another instance
  const [first, second] = [new Shelf(), new Shelf()];
  vi.spyOn(first, "count").mockReturnValue(3);
  expect(second.count()).toBe(0);
# a stub that calls the real function
  const counted = vi.fn(fine);
  expect(counted(3)).toBe(60);
# a spy whose implementation calls the original
  const shelf = new Shelf();
  const original = shelf.count.bind(shelf);
  vi.spyOn(shelf, "count").mockImplementation(() => original());
  expect(shelf.count()).toBe(0);
# a bare stub
  const onBook = vi.fn();
- «onBook({ id: "x" })»;
+ visit(onBook);
  expect(onBook).toHaveBeenCalledWith({ id: "x" });
# an object of bare stubs
  const store = { get: vi.fn().mockResolvedValue({ id: "x" }) };
  expect(await «store.get("x")»).toEqual({ id: "x" });
  expect(store.get).toHaveBeenCalledTimes(1);
# a mocked dependency
  import { notify } from "../src/mail";
  vi.mock("../src/mail");
- await «notify("x")»;
+ await lend("x");
  expect(notify).toHaveBeenCalledWith("x");
# a module that is only spied on
- vi.mock("../src/books");
+ vi.mock("../src/books", { spy: true });
  expect(«fine(3)»).toBe(60);
# a partial mock
  vi.mock("../src/books", async () => ({ ...(await vi.importActual("../src/books")), fine: vi.fn(() => 60) }));
- expect(«fine(3)»).toBe(60);
+ expect(slug("A B")).toBe("a-b");
# a partial mock that wraps the real export
  vi.mock("../src/books", async (original) => { const real = await original(); return { ...real, fine: vi.fn(real.fine) }; });
  expect(fine(3)).toBe(60);
# the real module beside its mock
  vi.mock("../src/books");
  const real = await vi.importActual("../src/books");
  expect(real.fine(3)).toBe(60);
# a package that shares the subject's name
  vi.mock("books");
  expect(fine(3)).toBe(60);
# a fake that arranges and reads state
  const rows = new Map();
  const store = { put: vi.fn((id, row) => rows.set(id, row)), get: vi.fn((id) => rows.get(id)) };
  store.put("x", { stamped: false });
  stamp(store);
  expect(store.get("x")).toEqual({ stamped: true });
# a stub's result handed to the subject
  const days = vi.fn(() => 3);
  expect(fine(days())).toBe(60);
# a stub beside a real check
  const shelf = new Shelf();
  vi.spyOn(shelf, "count").mockReturnValue(31);
  expect(shelf.count()).toBe(31);
  expect(shelf.isFull()).toBe(true);
# a listener taken from a stub's calls
  const bus = { on: vi.fn() };
  stamp(bus);
  const [, listener] = bus.on.mock.calls[0];
  expect(listener("x")).toBe("X");
# a stub's result, in a test that also writes a file
  import { writeFile } from "node:fs/promises";
  vi.mock("../src/books");
  vi.mocked(lend).mockResolvedValue({ id: "x" });
  await writeFile("stock.json", "[]");
  expect((await «lend("x")»).id).toBe("x");
# a mock that a test lifts
  vi.mock("../src/mail");
  vi.doUnmock("../src/mail");
  const { subject } = await import("../src/mail");
  expect(subject("x")).toBe("About x");
# a mock given the real implementation
  vi.mock("../src/books");
  const real = await vi.importActual("../src/books");
  vi.mocked(fine).mockImplementation(real.fine);
  expect(fine(3)).toBe(60);
# a spy from a test that a hook restores
  const shelf = new Shelf();
  afterEach(() => { vi.restoreAllMocks(); });
  it("is full above thirty", () => { vi.spyOn(shelf, "count").mockReturnValue(31); expect(shelf.isFull()).toBe(true); });
  it("starts empty", () => { expect(shelf.count()).toBe(0); });
# a stub that the subject wraps in place
  const store = { get: vi.fn(() => 1) };
  stamp(store);
  expect(store.get()).toBe(2);
# a stub that the subject returns wrapped
  const look = vi.fn();
  const limited = parse(look);
  limited();
  limited();
  expect(look).toHaveBeenCalledTimes(1);
# a stubbed global called directly
  vi.stubGlobal("fetch", vi.fn().mockResolvedValue({ status: 404 }));
  expect((await «fetch("http://localhost/books")»).status).toBe(404);
# a replaced static method
  vi.spyOn(Card, "issue").mockReturnValue({ owner: "ann" });
  expect(«Card.issue("ann")»).toEqual({ owner: "ann" });
# a mocked default export
  import rate from "../src/rate";
  vi.mock("../src/rate", () => ({ default: vi.fn(() => 20) }));
  expect(«rate()»).toBe(20);
=== src/rate.ts
export default function rate() { return 25; }
# a mocked constant
  vi.mock("../src/books", async (original) => ({ ...(await original()), MAX_LOANS: 2 }));
  expect(fine(MAX_LOANS)).toBe(40);
`,
);
