# Alleen voor klassieke hosting (Apache). Doet niets zolang de variabele UPLOAD_URL ontbreekt: zie de handleiding.
name: Publiceren

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  publiceren:
    if: vars.UPLOAD_URL != '' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: publiceren
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
      - run: npm ci --ignore-scripts
      - run: npx --no praktijksite build
      - if: vars.EDITOR_UPLOAD_URL != ''
        run: npx --no praktijksite edit --out dist-editor
      - run: sudo apt-get update && sudo apt-get install -y lftp
      - name: Opladen
        env:
          UPLOAD_URL: ${{ vars.UPLOAD_URL }}
          EDITOR_UPLOAD_URL: ${{ vars.EDITOR_UPLOAD_URL }}
          UPLOAD_HOST_KEY: ${{ vars.UPLOAD_HOST_KEY }}
          UPLOAD_USER: ${{ secrets.UPLOAD_USER }}
          UPLOAD_PASSWORD: ${{ secrets.UPLOAD_PASSWORD }}
        run: |
          bash .github/opladen.sh dist "$UPLOAD_URL"
          if [ -n "$EDITOR_UPLOAD_URL" ]; then bash .github/opladen.sh dist-editor "$EDITOR_UPLOAD_URL"; fi
