import { assert, expect, test } from "vitest";
import { parseSource } from "../../src/project/source.js";

function parsed(path: string, text: string) {
  const result = parseSource(path, text);
  assert("source" in result, "problem" in result ? result.problem : "");
  return result.source;
}

test("ranges index into the text after wide characters", () => {
  const { text, program, comments } = parsed("/a.ts", 'const é = "😀"; /* ü */ run();');
  expect(text.slice(...program.body[1]!.range)).toBe("run();");
  expect(comments.map(({ range }) => text.slice(...range))).toEqual(["/* ü */"]);
});

test("regular expressions and big integers have their values", () => {
  expect(parsed("/a.js", "[/a+/g, 0n, 12n];").program.body).toMatchObject([
    { expression: { elements: [{ value: /a+/g }, { value: 0n }, { value: 12n }] } },
  ]);
});

test.each([
  ["/a.js", "<Cart />;", "ExpressionStatement"],
  ["/a.js", "return;", "ReturnStatement"],
  ["/a.js", "await start();", "ExpressionStatement"],
  ["/a.cts", 'import fs = require("fs");', "TSImportEqualsDeclaration"],
  ["/a.ts", "<number>size;", "ExpressionStatement"],
  ["/a.d.ts", "export const size: number;", "ExportNamedDeclaration"],
])("%s may hold %s", (path, text, type) => {
  expect(parsed(path, text).program.body).toMatchObject([{ type }]);
});

test("a syntax error is a problem with its line", () => {
  expect(parseSource("/a.ts", '"😀😀😀";\r\nlet a = ;\r\n\r\n')).toEqual({
    problem: expect.stringContaining("syntax error"),
    line: 2,
  });
});

test("nesting that would overflow the parser's stack is refused", () => {
  expect(parseSource("/a.js", "[".repeat(50_000))).toEqual({ problem: expect.stringContaining("limit of 1000") });
});

test("brackets in strings and comments are not nesting", () => {
  expect(parsed("/a.js", 'paint("\\x1b[1m"); // :(\n'.repeat(2000)).program.body).toHaveLength(2000);
});

test.each(["+1", ".b()", "?1:a", "=a", "=>a", "\n  .b"])("a chain of %j that would overflow it is refused", (link) => {
  expect(parseSource("/a.js", `a${link.repeat(50_000)}`)).toEqual({
    problem: expect.stringContaining("limit of 5000"),
  });
});

test.each(["a.b(c + 1)\n", "a.b(c + 1) // d\r\n", "a = b ? c : d;"])("statements such as %j are no chain", (line) => {
  expect(parsed("/a.js", line.repeat(10_000)).program.body).toHaveLength(10_000);
});

test("five thousand branches are within the limit", () => {
  expect(parsed("/a.js", `${"if (a === 1) { b(); } else ".repeat(5000)}{}`).program.body).toHaveLength(1);
});
