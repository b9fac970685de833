import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../support/command.js";
import { writeProject } from "../support/project.js";

const AWKWARD = "ends </script><img src=x onerror=alert(1)> &lt; <!-- here";
const IMPORT = 'import { total } from "../../src/cart";\n';

const SHOP = {
  "src/cart.ts": "export const total = () => 0;",
  "specs/cart/spec.md": `## Acceptance Scenarios\n### adds up\n### rounds\n### refunds\n### \`${AWKWARD}\`\n`,
  "tests/unit/a&b'c.test.ts": `${IMPORT}test("[cart] adds up", () => expect(total()).toBe(0));
test("[cart] ${AWKWARD}", () => {
  total();
  expect("</pre><b>").toBe("</pre><b>");
});`,
  "tests/e2e/cart.test.ts": `${IMPORT}test("[cart] rounds", () => expect(total()).toBe(0));`,
};

let browser: Browser;

beforeAll(async () => {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("These tests need `chromium` on the PATH.");
  browser = await chromium.launch({ executablePath });
});

afterAll(() => browser.close());

/** `trouble` collects each error, dialog and request other than for the page itself. */
async function openReport(files: Record<string, string>, options = {}): Promise<{ page: Page; trouble: string[] }> {
  const root = writeProject(files);
  runCommand(root, "audit", "--format", "html", "--output", "report.html");
  const url = pathToFileURL(join(root, "report.html")).href;
  const page = await browser.newPage({ offline: true, ...options });
  onTestFinished(() => page.close());
  const trouble: string[] = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  return { page, trouble };
}

function shownScenarios(page: Page): Promise<string[]> {
  return page.locator("#scenarios .row:visible > div > bdi").allTextContents();
}

test("shows the shape, each scenario's status, and why a test cannot fail", async () => {
  const { page } = await openReport(SHOP);

  expect(await page.locator("#shape tbody tr:first-child > *").allTextContents()).toEqual(["unit", "1", "2", "1", ""]);
  expect(await page.locator("#scenarios .status").allTextContents()).toEqual([
    "covered",
    "covered",
    "uncovered",
    "hollow",
  ]);
  expect(await page.locator("#cannot-fail mark").getAttribute("data-line")).toBe("5");
});

test("keeps titles, paths and code as text, and loads nothing", async () => {
  const { page, trouble } = await openReport(SHOP);

  expect(await shownScenarios(page)).toContain(AWKWARD);
  expect(await page.locator("#cannot-fail summary span").textContent()).toBe("tests/unit/a&b'c.test.ts");
  expect(await page.locator("#cannot-fail mark").textContent()).toBe('  expect("</pre><b>").toBe("</pre><b>");');
  expect(await page.locator("img, script").count()).toBe(1);
  expect(trouble).toEqual([]);
});

test("is filtered and folded by keyboard alone", async () => {
  const { page } = await openReport(SHOP);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press("/");
  await page.keyboard.type("</SCRIPT>");
  expect(await shownScenarios(page)).toEqual([AWKWARD]);

  await press("Control+a", "Backspace", "Tab", "Space");
  expect(await shownScenarios(page)).toEqual(["refunds", AWKWARD]);

  await press("Space", "Tab", "Tab", "Tab", "End");
  expect(await shownScenarios(page)).toEqual(["rounds"]);
  expect(await page.locator("#cannot-fail output").textContent()).toBe("0 of 1");

  await press("Tab", "Enter");
  expect(await shownScenarios(page)).toEqual([]);
});

test("is whole without its script", async () => {
  const { page } = await openReport(SHOP, { javaScriptEnabled: false });

  expect(await shownScenarios(page)).toHaveLength(4);
});

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = (colour.match(/\d+/g) ?? [])
    .map((channel) => Number(channel) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([
  ["light", true],
  ["dark", false],
])("in the %s scheme all text has the contrast of WCAG AA, and fits a phone", async (colorScheme, isBright) => {
  const { page } = await openReport(SHOP, { colorScheme, viewport: { width: 375, height: 700 } });

  const pairs = await page.locator("body, body :not(script, option)").evaluateAll((elements) =>
    elements.map((element) => {
      let behind = element;
      while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement!;
      return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
    }),
  );
  const luminances = pairs.map((pair) => pair.map((colour) => luminanceOf(colour) + 0.05));

  expect(luminances[0]![1]! > 0.5).toBe(isBright);
  expect(Math.min(...luminances.map((pair) => Math.max(...pair) / Math.min(...pair)))).toBeGreaterThanOrEqual(4.5);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("with 5,000 scenarios starts folded, and finds one", async () => {
  const files: Record<string, string> = { "src/cart.ts": SHOP["src/cart.ts"] };
  for (let spec = 0; spec < 50; spec++) {
    const titles = Array.from({ length: 100 }, (_, index) => `case n${spec * 100 + index}x`);
    files[`specs/s${spec}/spec.md`] = `## Acceptance Scenarios\n${titles.map((title) => `### ${title}\n`).join("")}`;
    const tests = titles.slice(10).map((title) => `test("[s${spec}] ${title}", () => expect(total()).toBe(0));`);
    files[`tests/unit/s${spec}.test.ts`] = IMPORT + tests.join("\n");
  }
  const { page, trouble } = await openReport(files);
  const count = page.locator("#scenarios output");

  expect(await count.textContent()).toBe("5000");
  expect(await page.locator("#scenarios details[open]").count()).toBe(0);

  await page.getByLabel("covered", { exact: true }).uncheck();
  expect(await count.textContent()).toBe("500 of 5000");

  await page.getByLabel("Filter").fill("n4203x");
  expect(await shownScenarios(page)).toEqual(["case n4203x"]);
  expect(trouble).toEqual([]);
});
