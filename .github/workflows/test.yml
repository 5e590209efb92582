name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # scripts/test installs the browsers under Debian's names. Ubuntu has them only as snaps.
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 45
    steps:
      - run: |
          apt-get update
          apt-get install --yes ca-certificates fontconfig git python3 python3-venv
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      # For geckodriver and actionlint.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test
