import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  cacheDir: '../target/vite',
  resolve: {
    alias: {
      '~': path('src'),
      // Browser tests reach the real backend over loopback in place of Tauri's bridge.
      '#transport': path(mode === 'test' ? '../tests/host/transport.ts' : 'src/platform/tauri.ts'),
    },
  },
  build: {
    outDir: mode === 'test' ? 'dist-test' : 'dist',
    // The CSP allows no fonts as data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // three.js is one large chunk, which only Forgery loads.
    chunkSizeWarningLimit: 900,
  },
}));
