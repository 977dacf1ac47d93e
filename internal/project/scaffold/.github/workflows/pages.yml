# Publishes the site on GitHub Pages. Once:
#
# 1. Fork Duygu, or push your clone of it, to a public repository named "duygu" under the same
#    owner as this one. Sitegen is built from there. To use another repository, or to pin a tag
#    or commit, set the Actions variables SITEGEN_REPOSITORY (owner/name) and SITEGEN_REF.
# 2. In this repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    env:
      SITEGEN_DATA: .sources
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check out sitegen (step 1 at the top of this file)
        uses: actions/checkout@v7
        with:
          repository: ${{ vars.SITEGEN_REPOSITORY || format('{0}/duygu', github.repository_owner) }}
          ref: ${{ vars.SITEGEN_REF }}
          path: .duygu
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          check-latest: true
          cache-dependency-path: .duygu/go.sum
      - run: go install -C .duygu ./cmd/sitegen
      - id: cache
        name: Restore the sources
        uses: actions/cache/restore@v5
        with:
          path: ${{ env.SITEGEN_DATA }}
          key: sources-
          restore-keys: sources-
      # A source that is gone or busy stops the deploy only if the committed release is stale.
      - run: sitegen fetch --allow-missing
        timeout-minutes: 12
      # A cache cannot be changed, so its key is a hash of what it holds.
      - name: Save the sources, even if only some came
        if: ${{ !cancelled() && !endsWith(steps.cache.outputs.cache-matched-key, hashFiles('.sources/**')) }}
        uses: actions/cache/save@v5
        with:
          path: ${{ env.SITEGEN_DATA }}
          key: sources-${{ hashFiles('.sources/**') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: sitegen build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - run: rm public/.sitegen
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true # for .well-known, the only one that sitegen publishes

  deploy:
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
        uses: actions/deploy-pages@v5
