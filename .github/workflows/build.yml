name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

# Testing and packaging are separate jobs, so that a failed test withholds no installer.
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ['24']
        # The lowest of each line that package.json admits.
        include:
          - { os: ubuntu-latest, node: '20.19.0' }
          - { os: ubuntu-latest, node: '22.12.0' }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node: ${{ matrix.node }}
      - run: npm test
      - run: npm run test:e2e -- --grep=@slow
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ runner.os }}-${{ matrix.node }}
          path: test-results
          overwrite: true

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - name: Check that the tag is the version in package.json
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run package -- --all
        env:
          # Each is optional. Without them macOS is signed ad hoc, and Windows not at all.
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          # Otherwise a pull request's build gets no signature, not even the ad hoc one.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          retention-days: 14
          overwrite: true
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.zip
            dist/*.dmg
      - run: npm run test:package -- --dist
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: package-results-${{ runner.os }}
          path: test-results
          overwrite: true

  # It takes whichever installers were built. Unless every job passed, the release stays a draft.
  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - run: sha256sum coloris-arcanum-* > SHA256SUMS
      - name: Attach the installers to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber coloris-arcanum-* SHA256SUMS
      - name: Publish the release
        if: needs.test.result == 'success' && needs.package.result == 'success'
        run: gh release edit "$GITHUB_REF_NAME" --draft=false
