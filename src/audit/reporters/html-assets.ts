export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1b2028; --faint: #566070; --line: #d8dde5; --accent: #1f5cc4;
  --covered: #17693a; --hollow: #875200; --uncovered: #b3261e; --marked: #fff1cf;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151a; --card: #1b2028; --text: #e7eaef; --faint: #a3adbb; --line: #343c49; --accent: #8ab4ff;
    --covered: #6fd394; --hollow: #f0bd5c; --uncovered: #ff948c; --marked: #3a3018;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 5rem; }
body { margin: 0 auto; max-width: 68rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 1.75rem 0 .6rem; font-size: 1.15rem; }
p, ul { margin: 0; padding: 0; list-style: none; }
code, pre { font: .87em/1.55 ui-monospace, monospace; }
a { color: var(--accent); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.faint, small, ::placeholder { color: var(--faint); font-weight: 400; }
.covered { --hue: var(--covered); }
.hollow, .warn { --hue: var(--hollow); }
.uncovered, .error { --hue: var(--uncovered); }
.card, details { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .6rem; margin-top: 1rem; }
nav a { padding: .6rem .9rem; color: var(--faint); text-decoration: none; }
nav b { display: block; font-size: 1.7rem; line-height: 1.2; color: var(--hue, var(--text)); }
table { width: 100%; border-spacing: 0; padding: .5rem .3rem; }
th, td { padding: .15rem .6rem; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
th:first-child { text-align: left; }
thead th { color: var(--faint); font-weight: 400; }
td:last-child { width: 60%; }
svg { display: block; width: 100%; height: .7rem; border-radius: 3px; }
rect { fill: var(--hue, var(--accent)); }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center; gap: .4rem 1rem;
  margin-top: 1.25rem; padding: .6rem 0; background: var(--page); border-bottom: 1px solid var(--line); }
input[type=search], select { padding: .35rem .6rem; border: 1px solid var(--faint); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit; }
input[type=search] { flex: 1 1 14rem; }
label { white-space: nowrap; }
details { margin-bottom: .5rem; }
summary { padding: .5rem .9rem; cursor: pointer; font-weight: 600; }
summary svg { float: right; width: 8rem; margin: .4rem 0 0 1rem; }
.row { padding: .5rem .9rem; border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 4rem; }
.row.scenario { display: grid; grid-template-columns: 6.5rem 1fr; }
.status { color: var(--hue); font-weight: 600; }
.row li { color: var(--faint); font-size: .93em; }
.why { color: var(--hollow); }
pre { margin: .4rem 0 .2rem; padding: .35rem 0; background: var(--page); border-radius: 6px; white-space: pre-wrap; }
pre > * { display: block; padding: 0 .6rem 0 3.6rem; text-indent: -3rem; }
pre > ::before { content: attr(data-line); display: inline-block; width: 3rem; text-indent: 0; color: var(--faint); }
mark { background: var(--marked); color: inherit; }
`;

/** The page is whole without it. It only filters, and reads the page as text. */
export const SCRIPT = `
const form = document.querySelector("form");
const sections = Array.from(document.querySelectorAll("section[data-filtered]"), (section) => ({
  count: section.querySelector("output"),
  groups: Array.from(section.querySelectorAll("details"), (group) => ({
    group,
    wasOpen: group.open,
    rows: Array.from(group.querySelectorAll(".row"), (row) => ({
      row,
      text: (group.querySelector("summary span").textContent + " " + row.textContent).toLowerCase(),
      tiers: row.dataset.tiers?.split(" "),
    })),
  })),
}));

function filter() {
  const choices = new FormData(form);
  const words = choices.get("search").toLowerCase().split(/\\s+/).filter(Boolean);
  const statuses = choices.getAll("status");
  const tier = choices.get("tier");
  const isNarrowed = words.length > 0 || tier !== "" || statuses.length < 3;
  for (const { count, groups } of sections) {
    let shown = 0;
    let total = 0;
    for (const { group, wasOpen, rows } of groups) {
      const before = shown;
      for (const { row, text, tiers } of rows) {
        const { status } = row.dataset;
        const fits = (!status || statuses.includes(status)) && (!tier || !tiers || tiers.includes(tier));
        row.hidden = !(fits && words.every((word) => text.includes(word)));
        if (!row.hidden) shown++;
      }
      total += rows.length;
      group.hidden = shown === before;
      group.open = isNarrowed || wasOpen;
    }
    count.value = shown === total ? total : shown + " of " + total;
  }
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === form.elements.search) return;
  event.preventDefault();
  form.elements.search.focus();
});
`;
