import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { messageAreas } from './message-areas.ts';
import { sitePlugins, visibleHeights } from './site/build.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const APP = { outDir: 'dist', root: 'src/shell/App.svelte', transport: 'src/platform/tauri.ts' };
const BUILDS: Partial<Record<string, typeof APP>> = {
  web: { outDir: 'dist-web', root: 'src/site/Site.svelte', transport: 'src/platform/web/transport.ts' },
  // Browser tests reach the real backend over loopback in place of Tauri's bridge.
  test: { ...APP, outDir: 'dist-test', transport: '../tests/host/transport.ts' },
};

/** Left alone, a room would need fifty small files, and over a network each costs a round trip. */
const SHARED_CHUNKS = [
  { name: 'kit', test: /@lucide|src[\\/](kit|gestures)[\\/]/, priority: 1, minShareCount: 2 },
  { name: 'play', test: /src[\\/]play[\\/](?!manifest)/, includeDependenciesRecursively: false },
];

export default defineConfig(({ mode }) => {
  const { outDir, root, transport } = BUILDS[mode] ?? APP;
  const isSite = mode === 'web';
  return {
    plugins: [svelte(), messageAreas, isSite && sitePlugins()],
    css: isSite ? { postcss: { plugins: [visibleHeights] } } : {},
    // The site works under any path.
    base: isSite ? './' : '/',
    cacheDir: '../target/vite',
    resolve: {
      alias: { '~': path('src'), '#root': path(root), '#transport': path(transport), '#wasm': path('wasm') },
    },
    worker: { format: 'es' },
    build: {
      outDir,
      // The CSP allows no fonts as data: URLs.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // three.js is one large chunk, which only Forgery loads.
      chunkSizeWarningLimit: 900,
      rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS } } },
    },
  };
});
