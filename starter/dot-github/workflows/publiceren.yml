# Bouwt de site en de editor, en publiceert ze bij Cloudflare of op klassieke hosting (Apache).
# Start niet vanzelf zolang geen van beide is ingesteld: zie handleiding/installatie.md.
name: Publiceren

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  publiceren:
    if: >-
      github.ref_name == github.event.repository.default_branch &&
      (vars.CLOUDFLARE_ACCOUNT_ID != '' || vars.UPLOAD_URL != '' || github.event_name == 'workflow_dispatch')
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: publiceren
    env:
      WRANGLER: wrangler@4.177.0
      CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
      UPLOAD_URL: ${{ vars.UPLOAD_URL }}
      EDITOR_UPLOAD_URL: ${{ vars.EDITOR_UPLOAD_URL }}
      UPLOAD_HOST_KEY: ${{ vars.UPLOAD_HOST_KEY }}
      npm_config_ignore_scripts: true
    steps:
      - name: Er is geen hosting ingesteld
        if: env.CLOUDFLARE_ACCOUNT_ID == '' && env.UPLOAD_URL == ''
        run: |
          echo "::error::Vul CLOUDFLARE_ACCOUNT_ID of UPLOAD_URL in, bij Variables en niet bij Secrets."
          exit 1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
      - run: npm ci
      - if: env.UPLOAD_URL != '' || env.EDITOR_UPLOAD_URL != ''
        run: sudo apt-get update && sudo apt-get install -y lftp

      # De site gaat eerst, zodat een fout in de editor haar niet tegenhoudt.
      - name: De site bouwen
        run: npx --no praktijksite build
      - name: De site publiceren bij Cloudflare
        if: env.CLOUDFLARE_ACCOUNT_ID != ''
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
        run: npx --yes "$WRANGLER" deploy --config .github/wrangler.jsonc --env site
      - name: De site opladen
        if: env.UPLOAD_URL != ''
        env:
          UPLOAD_USER: ${{ secrets.UPLOAD_USER }}
          UPLOAD_PASSWORD: ${{ secrets.UPLOAD_PASSWORD }}
        run: npx --no praktijksite upload --out dist

      - name: De editor bouwen
        if: env.CLOUDFLARE_ACCOUNT_ID != '' || env.EDITOR_UPLOAD_URL != ''
        run: npx --no praktijksite edit --out dist-editor
      - name: De editor publiceren bij Cloudflare
        if: env.CLOUDFLARE_ACCOUNT_ID != ''
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
        run: npx --yes "$WRANGLER" deploy --config .github/wrangler.jsonc --env editor
      - name: De editor opladen
        if: env.EDITOR_UPLOAD_URL != ''
        env:
          UPLOAD_URL: ${{ vars.EDITOR_UPLOAD_URL }}
          UPLOAD_USER: ${{ secrets.UPLOAD_USER }}
          UPLOAD_PASSWORD: ${{ secrets.UPLOAD_PASSWORD }}
        run: npx --no praktijksite upload --out dist-editor
