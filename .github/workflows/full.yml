# Firefox, WebKit and the other slow suites. Publishing does not wait for this.
name: Full tests

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Install Japanese fonts, which the layout tests measure
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk
      # The runner has Firefox and geckodriver; tests/run installs WebKit.
      - run: tests/run --full
