# Builds every package from a tag, into a draft release. Each is signed if its secrets are set.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  # The site that the packages' links lead to. Without it, they make links once Settings names one.
  CAPER_SITE: ${{ vars.CAPER_SITE }}

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the app's version, since stores refuse one that they have had
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version src-tauri/tauri.conf.json)"

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, target: x86_64-pc-windows-msvc, bundle: nsis }
          - { os: windows-2025, target: aarch64-pc-windows-msvc, bundle: nsis }
          # The package needs a C library as new as the one that it was built on.
          - { os: ubuntu-24.04, container: 'debian:12', target: x86_64-unknown-linux-gnu, bundle: deb }
          - { os: macos-26, target: aarch64-apple-darwin, bundle: dmg }
          - { os: macos-26, target: x86_64-apple-darwin, bundle: dmg }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      SIGNS: ${{ (matrix.bundle == 'nsis' && secrets.WINDOWS_CERTIFICATE != '') || (matrix.bundle == 'dmg' && secrets.APPLE_CERTIFICATE != '') }}
      BUILD: npm run tauri -- build --target ${{ matrix.target }} --bundles ${{ matrix.bundle }}
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes build-essential curl git libwebkit2gtk-4.1-dev
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
        with:
          targets: ${{ matrix.target }}
      - name: Build unsigned
        if: env.SIGNS != 'true'
        run: $BUILD
      - name: Trust the Windows certificate
        if: env.SIGNS == 'true' && runner.os == 'Windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP 'signing.pfx'
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          $windows = @{ certificateThumbprint = $certificate.Thumbprint; digestAlgorithm = 'sha256'; timestampUrl = 'http://timestamp.digicert.com' }
          @{ bundle = @{ windows = $windows } } | ConvertTo-Json -Depth 3 | Set-Content signing.json
      - name: Build signed for Windows
        if: env.SIGNS == 'true' && runner.os == 'Windows'
        run: $BUILD --config signing.json
      - name: Build signed and notarised for macOS
        if: env.SIGNS == 'true' && runner.os == 'macOS'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: $BUILD
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/${{ matrix.target }}/release/bundle/${{ matrix.bundle }}/*.${{ matrix.bundle == 'nsis' && 'exe' || matrix.bundle }}
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    env:
      NDK_VERSION: 29.0.14206865
      SIGNS: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
        with:
          targets: aarch64-linux-android, armv7-linux-androideabi, x86_64-linux-android
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
      - name: Build
        run: |
          npm run tauri -- android init --ci
          npm run tauri -- icon src-tauri/icons/icon.json
          npm run tauri -- android build --apk --aab --target aarch64 armv7 x86_64
          mkdir packages
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk packages/Caper.apk
          cp src-tauri/gen/android/app/build/outputs/bundle/universalRelease/*.aab packages/Caper.aab
      - name: Check for 16 KB pages
        run: |
          for library in target/{aarch64,x86_64}-linux-android/release/libcaper_app.so; do
            test "$(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000
          done
      - name: Sign
        if: env.SIGNS == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          keys="$RUNNER_TEMP/signing.jks"
          base64 --decode <<< "$KEYSTORE" > "$keys"
          apksigner=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -1)
          "$apksigner" sign --ks "$keys" --ks-key-alias "$ALIAS" --ks-pass env:PASSWORD packages/Caper.apk
          jarsigner -keystore "$keys" -storepass:env PASSWORD packages/Caper.aab "$ALIAS"
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: packages/Caper.a??
          if-no-files-found: error

  ios:
    runs-on: macos-26
    env:
      SIGNS: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
        with:
          targets: aarch64-apple-ios
      - name: Generate the Xcode project
        run: |
          npm run tauri -- ios init --ci
          npm run tauri -- icon src-tauri/icons/icon.json
      - name: Build unsigned
        if: env.SIGNS != 'true'
        run: npm run tauri -- ios build --no-sign
      - name: Build signed
        if: env.SIGNS == 'true'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: npm run tauri -- ios build --export-method app-store-connect
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          path: src-tauri/gen/apple/build/arm64/*.ipa
          if-no-files-found: error

  publish:
    needs: [test, version, desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
