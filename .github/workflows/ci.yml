name: CI

on:
  pull_request:
  workflow_call: # Release runs this for every push to main.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    # The peers are Debian's packages, and Postfix starts only as root.
    container:
      image: buildpack-deps:bookworm
      options: --init --shm-size=1g
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Lint and types, part: static }
          - { name: Compatibility gate, part: compat }
          - { name: MCP conformance, part: conformance }
          - { name: Installing, part: install }
          - { name: Tests, part: tests }
          - { name: Faults, part: faults }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run ${{ matrix.part }}
