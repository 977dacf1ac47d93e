# Publishes the site on GitHub Pages. Once, in the repository's settings, set Pages > Source
# to "GitHub Actions". A fork must also enable workflows on its Actions tab.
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
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    env:
      SITEGEN_DATA: .sources
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: go install ./cmd/sitegen
      - name: Cache the sources
        uses: actions/cache@v5
        with:
          path: ${{ env.SITEGEN_DATA }}
          key: sources-${{ hashFiles('content/site.toml') }}
          restore-keys: sources-
      - run: sitegen fetch
      - id: pages
        uses: actions/configure-pages@v6
      - run: sitegen build --compile --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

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
