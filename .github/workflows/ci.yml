# Runs every check, and then publishes the site and the add-in from the default branch.
# In the repository's Settings > Pages, set the source to GitHub Actions.
name: Check and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. Ubuntu's chromium is a snap.
    container:
      image: node:22-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots-of-failures
          path: .cache/failures
          include-hidden-files: true
          if-no-files-found: ignore

  publish:
    needs: check
    # Whatever the default branch is called.
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run build
      - name: Write the site for this repository's address
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        # Pages reports http for a custom domain until HTTPS is enforced, and Office needs https.
        run: node dist/lib/cli/main.js site --url "https://${BASE_URL#*://}" --out _site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v4
