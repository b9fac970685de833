import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

describe("Playwright", () =>
  cases(
    dialect(
      `import { test, expect } from "@playwright/test";`,
      `test("shows the loans", async ({ page, request }) => {\nBODY\n});`,
    ),
    `
# a locator assertion without await
- «expect(page.getByRole("list")).toBeVisible()»;
+ await expect(page.getByRole("list")).toBeVisible();
> no-floating-assertion
# a page assertion without await
  «expect.soft(page).not.toHaveURL(/login/)»;
> no-floating-assertion
# a plain matcher, which needs no await
  expect(await page.title()).toBe("Loans");
# a locator asserted truthy
  const row = page.locator("tr").first();
- «expect(row).toBeTruthy()»;
+ await expect(row).toHaveText("Dune");
> no-tautological-assertion
# an awaited locator asserted defined
  «expect(await page.getByText("Dune")).toBeDefined()»;
> no-tautological-assertion
# a question that is not awaited
- «expect(page.getByText("Dune").isVisible()).toBeTruthy()»;
+ expect(await page.getByText("Dune").isVisible()).toBeTruthy();
> no-tautological-assertion
# a locator on its own, which does not throw
  await page.goto("/loans");
  page.getByText("Dune");
> require-meaningful-assertion
# a loop over all rows
  const rows = page.getByRole("row");
+ await expect(rows).toHaveCount(3);
  for (const row of await rows.all()) await expect(row).toContainText("due");
> no-vacuous-loop
# a loop up to a count
  const rows = page.getByRole("row");
+ await expect(rows.first()).toBeVisible();
  const count = await rows.count();
  for (let at = 0; at < count; at++) await expect(rows.nth(at)).toContainText("due");
> no-vacuous-loop
# a count of at least 0
  «expect(await page.getByRole("row").count()).toBeGreaterThanOrEqual(0)»;
> no-loose-assertion
# assertions only if something is visible
  const banner = page.getByRole("alert");
+ await expect(banner).toBeVisible();
  if (await banner.isVisible()) await expect(banner).toHaveText("Overdue");
> no-vacuous-conditional
# a condition on the browser
  test("prints", async ({ page, browserName, isMobile }) => {
    if (browserName === "webkit" || isMobile) return;
    await expect(page).toHaveTitle("Loans");
  });
# toPass
- expect(async () => { expect((await request.get("/")).status()).toBe(204); }).toPass();
+ await expect(async () => { expect((await request.get("/")).status()).toBe(204); }).toPass();
> no-floating-assertion
# a step without await
-   test.step("opens", async () => { await expect(page).toHaveTitle("Loans"); });
+ await test.step("opens", async () => { await expect(page).toHaveTitle("Loans"); });
> no-floating-assertion
# a swallowed locator assertion
  await «expect(page.getByText("Dune")).toBeVisible()».catch(() => {});
> no-swallowed-assertion
# only status 200
  expect((await request.get("/loans")).status()).toBe(200);
> require-meaningful-assertion
# a test that is marked to be mended
  test.fixme("prints", async () => { expect(1).toBe(1); });
  test("exports", async () => { test.skip(); expect(1).toBe(1); });
# a page object from an imported fixture
  import { test as spec } from "./support/fixtures";
  describe("loans", () => {
    spec("lists a loan", async ({ loansPage }) => {
-     loansPage.shows("Dune");
+     await loansPage.shows("Dune");
    });
  });
> no-floating-assertion
=== tests/support/fixtures.ts
import { test as base, expect } from "@playwright/test";
class LoansPage {
  constructor(private readonly page) {}
  async shows(title: string) { await expect(this.page.getByText(title)).toBeVisible(); }
}
export const test = base.extend({ loansPage: async ({ page }, use) => { await use(new LoansPage(page)); } });
# a tab that a popup event gives
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link").click()]);
  await expect(popup).toHaveURL(/print/);
# a listener beside other assertions
  page.on("dialog", async (dialog) => { expect(dialog.message()).toBe("Return it?"); await dialog.accept(); });
  await page.getByRole("button").click();
  await expect(page.getByRole("row")).toHaveCount(0);
# errors that a listener collects
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto("/loans");
  expect(errors).toEqual([]);
# assertions gathered in Promise.all
  await Promise.all([expect(page).toHaveTitle("Loans"), expect(page.getByRole("list")).toBeVisible()]);
# a wait as the check
  await page.getByRole("link").click();
  await page.waitForURL("**/loans");
# a loop over texts
  const texts = await page.getByRole("row").allTextContents();
+ expect(texts).toHaveLength(3);
  for (const text of «texts») expect(text).toContain("due");
> no-vacuous-loop
# a configured expect
  const slowly = expect.configure({ timeout: 9000 });
- «slowly(page).toHaveTitle("Loans")»;
+ await slowly(page).toHaveTitle("Loans");
> no-floating-assertion
# a response asserted OK without await
  const response = await request.get("/loans");
  «expect(response).toBeOK()»;
> no-floating-assertion
# a page object's locator asserted defined
  class LoansPage { constructor(page) { this.heading = page.getByRole("heading"); } }
  «expect(new LoansPage(page).heading).toBeDefined()»;
> no-tautological-assertion
# a page's own value against itself
  const title = await page.title();
  «expect(title).toBe(title)»;
> no-tautological-assertion
# a value from evaluate
  expect(await page.evaluate(() => 1 + Number(localStorage.loans))).toBe(2);
# an open skip on a condition
  test.skip(!(await page.getByRole("row").count()), "no loans");
  await expect(page.getByRole("row").first()).toContainText("due");
`,
  ));

describe("Cypress", () =>
  cases(
    dialect("", `it("shows the loans", () => {\ncy.visit("/loans");\nBODY\n});`),
    `
# a should
- cy.log("opened");
+ cy.get("h1").should("have.text", "Loans").and("be.visible");
> require-meaningful-assertion
# a query on its own
  cy.contains("Dune");
# each, over a query that needs a match
  cy.get("tr").each((row) => { expect(row.text()).to.contain("due"); });
# a should callback
  cy.get("tr").should((rows) => { expect(rows).to.have.length(3); });
# a condition on the page
  cy.get("body").then((body) => { if (body.find(".late").length > 0) expect(body.text()).to.contain("Overdue"); });
> no-vacuous-conditional
# a loop over a response
  cy.request("/api/loans").then(({ body }) => {
+   expect(body).to.have.length(2);
    «body».forEach((loan) => expect(loan.days).to.eq(14));
  });
> no-vacuous-loop
# a wrapped constant
  cy.wrap(true).should("eq", true);
> no-tautological-assertion
# a length of at least 0
  cy.get("tr").should("have.length.at.least", 0);
> no-loose-assertion
# a custom command
  cy.checkLoans(3);
`,
  ));

describe("Testing Library", () =>
  cases(
    {
      ...dialect(
        `import { render, screen, waitFor, within } from "@testing-library/react"; import { Shelf as List } from "../src/shelf";`,
        `it("shows the loans", async () => {\nconst view = render(<List />);\nBODY\n});`,
      ),
      path: "tests/case.test.jsx",
    },
    `
# queries that throw
  within(view.getByRole("list")).getAllByRole("listitem");
# a find without await
- «expect(screen.findByText("Dune")).toBeTruthy()»;
+ expect(await screen.findByText("Dune")).toBeTruthy();
> no-tautological-assertion
# waitFor without await
- waitFor(() => expect(screen.getByRole("alert")).toHaveTextContent("Overdue"));
+ await waitFor(() => expect(screen.getByRole("alert")).toHaveTextContent("Overdue"));
> no-floating-assertion
# a loop over a query that allows no match
- for (const row of «screen.queryAllByRole("row")») expect(row).toHaveClass("due");
+ for (const row of screen.getAllByRole("row")) expect(row).toHaveClass("due");
> no-vacuous-loop
# a loop over a selector's matches
  «view.container.querySelectorAll("tr")».forEach((row) => expect(row).toHaveClass("due"));
> no-vacuous-loop
# a condition on a query
  const alert = screen.queryByRole("alert");
+ expect(alert).toBeInTheDocument();
  if («alert») expect(alert).toHaveTextContent("Overdue");
> no-vacuous-conditional
# a matcher that is never called
  expect(screen.getByText("Dune")).«toBeInTheDocument»;
> no-incomplete-assertion
# assertions inside act
  import { act } from "react";
  await act(async () => { expect(view.container).toHaveTextContent("Dune"); });
`,
  ));
