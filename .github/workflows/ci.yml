name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  # docs/recipes/test-strategy.yml, with the command that this checkout builds.
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: node dist/bin/test-strategy.js audit --format github
      - name: Write the job summary and SARIF
        if: ${{ !cancelled() }}
        run: |
          node dist/bin/test-strategy.js audit --format markdown >> "$GITHUB_STEP_SUMMARY" || test $? = 1
          node dist/bin/test-strategy.js audit --format sarif --output audit.sarif || test $? = 1
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('audit.sarif') != '' }}
        with:
          sarif_file: audit.sarif
          category: test-strategy
