import { describe, expect, test } from "vitest";
import { cases, lint } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const DAO = placed("no-exact-sql", "tests/unit/adapters/db/a.test.ts", { preset: "hexagonal" });

cases(
  DAO,
  `
# a statement in lower case
  expect(find(1).sql).toEqual("delete from loans where id = ?");
> no-exact-sql
# a statement in a constant, over several lines
  const sql = \`
  INSERT INTO loans (id)
  VALUES ($1)\`;
  expect(find(1)).toBe(sql);
> no-exact-sql
# a statement joined from parts
  expect(find(1)).toBe("SELECT id " + "FROM loans");
> no-exact-sql
# a statement with its spaces trimmed
  expect(find(1).trim()).toBe(" SELECT id FROM loans ".trim());
> no-exact-sql
# a statement inside an object
  expect(find(1)).toStrictEqual({ text: "SELECT id FROM loans", values: [] });
> no-exact-sql
# a statement inside a partial object
  expect(find).toHaveBeenCalledWith(expect.objectContaining({ text: "SELECT id FROM loans" }));
> no-exact-sql
# a statement in a list of calls
  expect(find.mock.calls).toEqual([["UPDATE loans SET due = $1", [1]]]);
> no-exact-sql
# a statement in a numbered call
  expect(find).toHaveBeenNthCalledWith(2, "WITH due AS (SELECT 1) SELECT * FROM due");
> no-exact-sql
# a statement that creates a table
  expect(find(1)).toBe("CREATE TABLE loans (id int)");
> no-exact-sql
# a statement under node:assert
  import assert from "node:assert/strict";
  assert.equal(find(1), "SELECT id FROM loans");
> no-exact-sql
# a statement under chai
  expect(find(1)).to.equal("SELECT id FROM loans");
> no-exact-sql
# a statement under sinon
  import sinon from "sinon";
  sinon.assert.calledWith(find, "SELECT id FROM loans");
> no-exact-sql
# a statement in an inline snapshot
  expect(find(1)).toMatchInlineSnapshot(\`"SELECT id FROM loans"\`);
> no-exact-sql
# fragments and patterns
  expect(find(1)).toContain("SELECT id FROM loans");
  expect(find).toHaveBeenCalledWith(expect.stringMatching(/^SELECT id FROM/), ["a"]);
# transaction control
  expect(find.mock.calls).toEqual([["BEGIN"], ["COMMIT"]]);
# a fragment for sinon
  import sinon from "sinon";
  sinon.assert.calledWithMatch(find, "SELECT id FROM loans");
  sinon.assert.calledWith(find, sinon.match("SELECT id FROM loans"));
# a statement with its spaces evened out
  const even = (sql) => sql.replace(/ +/g, " ");
  expect(even(find(1))).toBe(even("SELECT id  FROM loans"));
> no-exact-sql
# prose in lower case
  expect(find(1)).toBe("select a book from the list");
# prose
  expect(find(1)).toBe("Select a book from the list");
  expect(find(2)).toBe("update failed");
# a statement that must not be sent
  expect(find).not.toHaveBeenCalledWith("DELETE FROM loans");
# SQL as a hostile parameter
  const name = "x'; DELETE FROM loans; --";
  expect(find).toHaveBeenCalledWith(expect.any(String), [name]);
# a statement that the test passed in
  const sql = "SELECT id FROM loans";
  const query = vi.fn();
  lend({ query }, sql);
  expect(query).toHaveBeenCalledWith(sql);
`,
);

cases(
  placed("no-exact-sql", "tests/unit/a.test.ts"),
  `
# a whole statement, with no strategy
  expect(find(1)).toBe("SELECT id FROM loans");
`,
);

describe("the suggestion", () => {
  const file = (line: string) =>
    `import assert from "node:assert";\nimport { find } from "@/books";\nit("finds", async () => { ${line}; });`.replaceAll(
      '"',
      line.includes("'") ? "'" : '"',
    );

  test.each([
    ['expect(find(1)).toBe("SELECT id FROM loans")', 'expect(find(1)).toContain("FROM loans")'],
    [
      "await expect(find(1)).resolves.toEqual('DELETE FROM loans')",
      "await expect(find(1)).resolves.toContain('DELETE FROM loans')",
    ],
    [
      'expect(find).toHaveBeenCalledWith("UPDATE loans SET due = $1", [1])',
      'expect(find).toHaveBeenCalledWith(expect.stringContaining("UPDATE loans"), [1])',
    ],
    ['expect(find(1)).to.equal("INSERT INTO loans VALUES (1)")', 'expect(find(1)).to.include("INSERT INTO loans")'],
    [
      'assert.strictEqual(find(1), "SELECT id FROM app.loans", "sql")',
      String.raw`assert.match(find(1), /FROM\s+app\.loans/, "sql")`,
    ],
    ['expect(find(1)).toMatchInlineSnapshot(`"SELECT id FROM loans"`)', 'expect(find(1)).toContain("FROM loans")'],
  ])("checks a fragment in place of %s", (before, after) => {
    expect(lint(file(before), DAO)).toMatchObject([{ suggested: [file(after)] }]);
    expect(lint(file(after), DAO)).toEqual([]);
  });

  test.each([
    'expect(find(1)).toEqual({ text: "SELECT id FROM loans" })',
    'const sql = "SELECT id FROM loans"; expect(find(1)).toBe(sql)',
    'expect(find(1)).toHaveProperty("text", "SELECT id FROM loans")',
  ])("is not made for %s, where a fragment would not fit", (line) => {
    expect(lint(file(line), DAO)).toMatchObject([{ suggested: [] }]);
  });
});
