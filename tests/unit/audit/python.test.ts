import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PythonReader } from "../../../src/audit/python/index.js";
import { isTestFileName } from "../../../src/strategy/conventions.js";

const scan = (text: string, others: Record<string, string> = {}) =>
  new PythonReader((file) => others[file]).scan("api/tests/test_loans.py", text);

const markersIn = (text: string, others?: Record<string, string>) =>
  scan(text, others).tests.flatMap(({ markers }) =>
    markers.map((marker) => (marker.problem ? marker.problem.kind : `${marker.spec?.text}: ${marker.scenario.text}`)),
  );

const MARK = 'pytest.mark.acceptance("loans", "lend it")';
const TEST = "def test_a(): pass";

describe("scanning", () => {
  test("finds tests past strings, comments, continued lines and tabs", () => {
    const text = [
      '\uFEFF"""\ndef test_quoted(): pass\n"""',
      String.raw`a = rb'\'' + f"{x["k"]!r:>{width}} {{ {'#'}" + f'{n:#x}' # it's (`,
      "b = 1 + \\\n  2; c = [\n]",
      "class TestA:\n\tclass TestB:\n\t\tasync def test_a(self, f=lambda: 1) -> None: ...",
      "match a:\n  case {'k': 1}: pass",
    ].join("\n");
    expect(scan(text.replaceAll("\n", "\r\n"))).toEqual({
      tests: [{ title: "test_a", suites: ["TestA", "TestB"], line: 10, markers: [], skipped: undefined }],
      ioImports: [],
    });
  });

  test.each([
    ["\nx = 'a\n", "This string is never closed."],
    ["\nx = (1,\n\n", "This `(` is never closed."],
    ["\nx = [1)", "This `)` closes nothing."],
    ["\ndef test_a()\n  pass", "This `def` has no colon."],
    ["\ndef test_a():\nx = 1", "This block has no body."],
    ["x = 1\n  y = 2", "This line's indentation matches no block."],
    [`\n${"(".repeat(5000)}`, "Brackets are nested too deeply."],
    [`\n${'f"{'.repeat(5000)}`, "Strings are nested too deeply."],
  ])("refuses broken text (%#)", (text, message) => {
    expect(scan(text).problem).toEqual({ line: 2, message });
  });

  test("gives tests or a problem inside the file, whatever the text", () => {
    const piece = fc.constantFrom(
      ...[
        "\n",
        "\n  ",
        "\t",
        "\\",
        '"',
        "'''",
        'f"{',
        "}",
        "(",
        ")",
        "[",
        "]",
        ":",
        ",",
        ";",
        "=",
        "+",
        ".",
        "#",
        "@",
        "*",
      ],
      ...[
        "def test_a():",
        "class A(A):",
        "if a:",
        "from ",
        "import ",
        " as ",
        "pytestmark",
        "a",
        MARK,
        '"\\U99999999"',
      ],
    );
    const property = fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      const { tests, problem } = scan(text);
      return [...tests, problem ?? { line: 1 }].every(({ line }) => line >= 1 && line <= text.split("\n").length);
    });
    fc.assert(property, { seed: 4, numRuns: 5000 });
  });

  test("ends on constants and lists that double one another", () => {
    const text = `s = "x"\nm = [pytest.mark.skip]\n${"s = s + s\nm = [m, m]\n".repeat(5000)}`;
    const { tests } = scan(`${text}pytestmark = m\n@pytest.mark.acceptance(s, s)\n${TEST}`);
    expect(tests).toMatchObject([{ skipped: "is skipped", markers: [{ problem: { kind: "computed" } }] }]);
  });

  test("knows the file names that pytest collects", () => {
    expect(["a/test_a.py", "a_test.py", "test_a/b.py"].map(isTestFileName)).toEqual([true, true, false]);
  });
});

describe("markers", () => {
  test.each([
    `@pytest.mark.acceptance(\n  scenario=("lend "\n 'it'),\n  spec="\\x6coans",\n)\n${TEST}`,
    `@${MARK}\nclass TestA:\n  ${TEST}`,
    `${TEST}\npytestmark = [pytest.mark.slow, ${MARK}]\ndef helper(): pass`,
    `class TestA:\n  pytestmark = ${MARK}\n  ${TEST}`,
    `pytestmark = []\npytestmark.append(${MARK})\n${TEST}`,
    `from pytest import mark as m\ncovers = m.acceptance\n@covers("loans", "lend it")\n${TEST}`,
    `import pytest as pt\nS: str = "loans"\nclass T:\n  IT = "it"\n@pt.mark.acceptance(S, f"lend {T.IT}")\n${TEST}`,
    `from pytest import *\n@mark.acceptance("loans", "lend" + " it")\n${TEST}`,
    `ROWS = [1, pytest.param(2, marks=[${MARK}])]\n@pytest.mark.parametrize("n", ROWS)\n${TEST}`,
    `class Shared:\n  @${MARK}\n  ${TEST}\nclass TestA(Shared): pass`,
  ])("are read from %j", (text) => {
    expect(markersIn(text)).toEqual(["loans: lend it"]);
    expect(scan(text).tests).toMatchObject([{ skipped: undefined }]);
  });

  test("take constants from other files, also through a cycle", () => {
    const others = {
      "api/tests/ids.py": "from shared import SPEC\nLEND = 'lend it'",
      "api/shared/__init__.py": "from tests.ids import SPEC as LOOP\nSPEC = 'loans'",
    };
    const header = "from .ids import SPEC\nfrom tests import ids\n";
    expect(markersIn(`${header}@pytest.mark.acceptance(SPEC, ids.LEND)\n${TEST}`, others)).toEqual(["loans: lend it"]);
  });

  test.each([
    ['(spec="a")', ["missing"]],
    ['(spec="a", senario="b")', ["misspelt"]],
    ['("a", f"{b()}")', ["computed"]],
    ['("a", "b" if c else "d")', ["computed"]],
    ["(**fields)", ["computed"]],
    ["", []],
  ])("with the arguments %j have the problems %j", (rest, problems) => {
    expect(markersIn(`@pytest.mark.acceptance${rest}\n${TEST}`)).toEqual(problems);
  });
});

describe("a test", () => {
  test.each([
    [`@pytest.mark.skip\n${TEST}`, "is skipped"],
    [`@pytest.mark.xfail(run=False)\n${TEST}`, "is skipped"],
    [`from unittest import skip\n@skip("slow")\nclass A(unittest.TestCase):\n  ${TEST}`, "is skipped"],
    [`pytestmark = (pytest.mark.skip(reason="slow"),)\n${TEST}`, "is skipped"],
    [`pytest.skip("slow", allow_module_level=True)\n${TEST}`, "is skipped"],
    ['def test_a():\n  """Slow."""\n  pytest.skip()', "is skipped"],
    [`@${MARK}\ndef check_a(): pass`, "not a function that pytest collects"],
    [`@pytest.fixture\n@${MARK}\n${TEST}`, "not a function that pytest collects"],
    [`class Loans:\n  ${TEST}`, "`Loans`, a class that pytest does not collect"],
    [`class TestA:\n  def __init__(self): pass\n  ${TEST}`, "does not collect"],
    [`class TestA:\n  __test__ = False\n  ${TEST}`, "does not collect"],
    [`def helper():\n  @${MARK}\n  ${TEST}`, "inside a function"],
    [`${TEST}\n${TEST}`, "`test_a` is defined again on line 2"],
  ])("never runs in %j", (text, why) => {
    expect(scan(text).tests[0]?.skipped).toContain(why);
  });

  test.each([
    `@pytest.mark.skipif(True, reason="slow")\n${TEST}`,
    `@pytest.mark.xfail\n${TEST}`,
    `@pytest.mark.xfail(WINDOWS, run=False)\n${TEST}`,
    `if WINDOWS:\n  pytestmark = pytest.mark.skip\n  pytest.skip()\n${TEST}`,
    `if CI: slow = pytest.mark.slow\nelse: slow = pytest.mark.skip\n@slow\n${TEST}`,
    "def test_a():\n  if WINDOWS: pytest.skip()",
    `if WINDOWS:\n  ${TEST}\nelse:\n  ${TEST}`,
    `class Loans(ApiCase):\n  ${TEST}`,
    `class LoansMixin:\n  ${TEST}`,
  ])("runs in %j", (text) => {
    expect(scan(text).tests[0]).toMatchObject({ title: "test_a", skipped: undefined });
  });

  test("gives a skipped parameter's marker to that parameter alone", () => {
    const text = `@pytest.mark.parametrize("n", [1, pytest.param(2, marks=[${MARK}, pytest.mark.skip])])\n${TEST}`;
    expect(scan(text).tests).toMatchObject([
      { skipped: undefined, markers: [] },
      { skipped: "is skipped", markers: [{ line: 1 }] },
    ]);
  });
});

describe("imports of I/O", () => {
  test.each([
    ["import json, subprocess as sp", "subprocess"],
    ["def f(): x = 1; import sqlite3.dbapi2", "database"],
    ["from urllib import (parse,\n request)", "local-network"],
    ["from keyring import *", "keychain"],
    ["from fastapi.testclient import TestClient", "in-process-http"],
    ["from httpx import ASGITransport, AsyncClient", "in-process-http"],
    ['x = importlib.import_module("socket")', "local-network"],
    ["if TYPE_CHECKING: pass\nelse: import requests", "local-network"],
    ["if not TYPE_CHECKING: import requests", "local-network"],
  ])("are found in %j", (text, kind) => {
    expect(scan(text).ioImports).toMatchObject([{ kind }]);
  });

  test.each([
    "import urllib.parse, socketio\nfrom . import socket\nfrom .requests import x\nfrom app import subprocess",
    "import typing as t\nif t.TYPE_CHECKING:\n  import httpx",
    "if not TYPE_CHECKING: pass\nelse: import httpx",
    "x = 'import socket' # import socket",
  ])("are not found in %j", (text) => {
    expect(scan(text)).toEqual({ tests: [], ioImports: [] });
  });
});
