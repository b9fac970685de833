name: Test strategy

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write

jobs:
  test-strategy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # This also turns ESLint's default output into annotations.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Lint
        run: npx --no-install eslint .

      - name: Audit
        if: ${{ !cancelled() }}
        run: npx --no-install test-strategy audit --format github

      # Exit code 1 means findings, for which the step above has already failed.
      - name: Write the job summary and SARIF
        if: ${{ !cancelled() }}
        run: |
          npx --no-install test-strategy audit --format markdown >> "$GITHUB_STEP_SUMMARY" || test $? = 1
          npx --no-install test-strategy audit --format sarif --output audit.sarif || test $? = 1

      # A private repository needs code scanning turned on; without it, delete this step.
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('audit.sarif') != '' }}
        with:
          sarif_file: audit.sarif
          category: test-strategy
