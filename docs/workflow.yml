# Copy this file to .github/workflows/motion-conformance.yml, and fill in the places marked CHANGE.
# The adapter, the baseline and the corrected quirks come from the settings file that "Run the suite" names.
name: Motion conformance

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # CHANGE: the git URL that you cloned motion-conformance from. It is not on PyPI.
  SUITE_GIT_URL: CHANGE-ME
  # CHANGE: a tag or a commit, so that new fixtures arrive only when you ask for them.
  SUITE_GIT_REF: main

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        # One shard is enough for most adapters. For a slow one, count up: [1, 2, 3].
        shard: [1]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the suite
        run: python -m pip install "git+$SUITE_GIT_URL@$SUITE_GIT_REF"
      # CHANGE: build your library and its adapter here, with `npm ci` or `dotnet build`, say.
      - name: Run the suite
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # CHANGE: the path of your settings, which name the adapter: command = ["node", "adapter.mjs"], say.
        run: >-
          motion-conformance run --config motion-conformance.toml
          --shard "$SHARD/$SHARDS" --json "results-$SHARD.json"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: motion-results-${{ matrix.shard }}
          path: results-*.json
          overwrite: true

  # Fails when the gate does not hold or a shard is missing, so this is the check to require.
  report:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the suite
        run: python -m pip install "git+$SUITE_GIT_URL@$SUITE_GIT_REF"
      - uses: actions/download-artifact@v7
        with:
          pattern: motion-results-*
          merge-multiple: true
      - name: Write the reports
        run: >-
          motion-conformance report results-*.json
          --junit junit.xml --html report.html --markdown - >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: motion-conformance-reports
          path: |
            junit.xml
            report.html
          overwrite: true
