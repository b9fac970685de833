import { expect, test } from "vitest";
import { readIstanbul } from "../../../src/audit/coverage/istanbul.js";
import { inProject } from "../../../src/audit/coverage/paths.js";

function placed(reported: string[], files: string[], folder = "coverage") {
  const report = new Map(reported.map((path) => [path, path]));
  return Object.fromEntries(inProject(report, { root: "/home/shop", folder, files: new Set(files) }));
}

test.each(["/home/shop/src/a.ts", "/ci/build/src/a.ts", "D:\\a\\shop\\src\\a.ts", "src/a.ts", "./src/a.ts"])(
  "%s is the project's src/a.ts",
  (path) => {
    expect(placed([path], ["src/a.ts", "a.ts"])).toEqual({ "src/a.ts": path });
  },
);

test("another package's namesake is not taken for the project's file", () => {
  const reported = ["/ci/web/src/c.ts", "/ci/api/src/a.ts", "/ci/api/src/b.ts"];

  expect(Object.keys(placed(reported, ["src/a.ts", "src/b.ts", "src/c.ts"]))).toEqual(["src/a.ts", "src/b.ts"]);
});

test("a run that saw one package as its root is placed by the report's folder", () => {
  const files = ["api/src/a.ts", "web/src/a.ts"];

  expect(placed(["/app/src/a.ts"], files, "web/coverage")).toEqual({ "web/src/a.ts": "/app/src/a.ts" });
});

test("the percentage is that of the statements, and a file with none is whole", () => {
  const report = { a: { fnMap: {}, f: {}, s: { 0: 1, 1: 0, 2: 5 } }, b: { fnMap: {}, f: {}, s: {} } };

  expect([...readIstanbul(JSON.stringify(report)).values()].map(({ percent }) => percent)).toEqual([66.67, 100]);
});

test.each([
  ["TN:\nSF:src/a.ts", "not JSON"],
  ['{ "total": { "lines": {} } }', "a summary"],
  ["[]", "not an Istanbul report"],
  ['{ "name": "shop" }', "not an Istanbul report"],
])("%j is refused as %s", (text, why) => {
  expect(() => readIstanbul(text)).toThrow(why);
});
