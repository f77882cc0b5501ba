# Tests the game, and publishes it on GitHub Pages as a library that players add to Cavoke.
# Everyone can then download it, rules included.
#
# Before the first run:
# 1. Say where Cavoke comes from, since pip cannot find it by name. Either commit its wheel as
#    .github/cavoke_launcher-VERSION-py3-none-any.whl, or set the variable CAVOKE_SOURCE to the
#    URL of a wheel or to git+URL, under Settings > Secrets and variables > Actions > Variables.
# 2. Under Settings > Pages, set Source to "GitHub Actions".
#
# For each release, raise "version" in config.json and push to the default branch.
name: Publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish-${{ github.ref }}

env:
  PUBLISHES: ${{ github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    outputs:
      publishes: ${{ env.PUBLISHES }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Cavoke
        env:
          CAVOKE_SOURCE: ${{ vars.CAVOKE_SOURCE }}
        run: |
          wheels=(.github/cavoke_launcher-*.whl)
          if [[ -z "$CAVOKE_SOURCE" && ( ! -f "${wheels[0]}" || ${#wheels[@]} -gt 1 ) ]]; then
            echo "::error::Commit one wheel of Cavoke to .github/, or set the variable CAVOKE_SOURCE."
            exit 1
          fi
          python -m pip install pytest "${CAVOKE_SOURCE:-${wheels[0]}}"
          python -m launcher.system.libraries --offscreen
      - name: Test the game
        run: |
          cavoke check . --trust
          # pytest exits with 5 if the game has no tests.
          pytest || [[ $? -eq 5 ]]
      - if: env.PUBLISHES == 'true'
        id: pages
        uses: actions/configure-pages@v5
      - if: env.PUBLISHES == 'true'
        name: Build the library
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          LAUNCHER_URL: ${{ vars.CAVOKE_LAUNCHER_URL }}
        run: >-
          cavoke library build . -o "$RUNNER_TEMP/site" --trust
          --url "$SITE_URL" --compare --launcher-url "$LAUNCHER_URL"
      - if: env.PUBLISHES == 'true'
        uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  # The game's code never runs in the job that may publish.
  publish:
    needs: build
    if: needs.build.outputs.publishes == 'true'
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
