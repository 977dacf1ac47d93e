# Publishes a tag such as v1.2.0 or v1.2.0-rc1. docs/contributing.md says how to set up the package registries.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # Nothing from another run goes into a release.
      - run: make dist
        env:
          VERSION: ${{ github.ref_name }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist

  github:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - run: gh release create "$TAG" dist/* --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}

  pypi:
    needs: github
    if: ${{ vars.PUBLISH_TO_PYPI == 'true' }}
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - run: mkdir wheels && mv dist/*.whl wheels
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels

  npm:
    needs: github
    if: ${{ vars.PUBLISH_TO_NPM == 'true' }}
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - uses: actions/setup-node@v6
        with:
          node-version: 24 # Its npm is new enough for trusted publishing.
      - run: |
          if "$PRERELEASE"; then channel=next; else channel=latest; fi
          npm publish ./dist/duygu-*.tgz --tag "$channel"
        env:
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
