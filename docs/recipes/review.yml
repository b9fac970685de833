name: Review tests

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          # Comments are placed on the branch's lines, which those of the merge commit need not match.
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: reviewdog/action-setup@v1
      - run: npm ci

      # Exit code 1 means findings, and reviewdog decides whether those fail the job.
      - name: Lint
        run: >
          npx --no-install eslint . --output-file eslint.rdjson
          --format ./node_modules/eslint-plugin-test-strategy/dist/src/formatters/rdjson.js || test $? = 1

      - run: reviewdog -f=rdjson -reporter=github-pr-review -fail-level=error < eslint.rdjson
        env:
          REVIEWDOG_GITHUB_API_TOKEN: ${{ github.token }}
