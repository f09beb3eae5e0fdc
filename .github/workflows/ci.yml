name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    container:
      image: golang:1.26-bookworm # .ci/run installs from Debian
      options: --privileged # the Slurm test makes namespaces of its own
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the gate builds an earlier commit
          persist-credentials: false
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2 # for pycocotools and PDAL
      - run: .ci/run

  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The checkout is the pull request merged into its base, which is the first parent.
      - run: .ci/gate -long -base HEAD^1
