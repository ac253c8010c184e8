# Publishes the playground. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Playground

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install --yes ca-certificates
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./dev web && mkdir site && cp build/web/index.html site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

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
        uses: actions/deploy-pages@v5
