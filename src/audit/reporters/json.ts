import type { Reporter } from "./index.js";

export default { render: (report) => `${JSON.stringify(report, undefined, 2)}\n` } satisfies Reporter;
