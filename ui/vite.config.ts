import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const APP = { outDir: 'dist', transport: 'src/platform/tauri.ts' };
const BUILDS: Partial<Record<string, typeof APP>> = {
  web: { outDir: 'dist-web', transport: 'src/platform/web/transport.ts' },
  // Browser tests reach the real backend over loopback in place of Tauri's bridge.
  test: { outDir: 'dist-test', transport: '../tests/host/transport.ts' },
};

export default defineConfig(({ mode }) => {
  const { outDir, transport } = BUILDS[mode] ?? APP;
  return {
    plugins: [svelte()],
    // The site works under any path.
    base: mode === 'web' ? './' : '/',
    cacheDir: '../target/vite',
    resolve: { alias: { '~': path('src'), '#transport': path(transport), '#wasm': path('wasm') } },
    worker: { format: 'es' },
    build: {
      outDir,
      // The CSP allows no fonts as data: URLs.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // three.js is one large chunk, which only Forgery loads.
      chunkSizeWarningLimit: 900,
    },
  };
});
