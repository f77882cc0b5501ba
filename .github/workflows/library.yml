# Publishes the bundled games on GitHub Pages, as a library.
# Under Settings > Pages, Source must be "GitHub Actions".
name: Library

on:
  push:
    branches: [main]
    paths:
      - game_packages/**
      - launcher/authoring/library/**
      - resources/web/**
      - .github/workflows/library.yml
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: library

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make .venv/installed
      - run: .venv/bin/python -m launcher.system.libraries --offscreen
      - run: .venv/bin/python -m pytest -q tests/games/*/test_*rules.py
      - id: pages
        uses: actions/configure-pages@v5
      - env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: >-
          .venv/bin/cavoke library build game_packages -o "$RUNNER_TEMP/site"
          --name "Cavoke's games" --description "The games that come with Cavoke Launcher."
          --url "$SITE_URL" --compare
          --launcher-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
