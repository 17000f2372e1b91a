/** What makes the page a site: its HTML, icons, manifest and service worker. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { HtmlTagDescriptor, Plugin, PluginOption } from 'vite';

const NIGHT = '#1f2a44';
/** The site's names for files of `src-tauri/icons`. */
const ICONS = {
  'icon.svg': 'icon.svg',
  'icon-256.png': '128x128@2x.png',
  'icon-512.png': 'icon.png',
  'icon-maskable.png': 'maskable.png',
};

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const readIcon = (name: string) => read(`../../src-tauri/icons/${name}`);
/** A browser hashes text as it has parsed it, without carriage returns. */
const readText = (path: string) => String(read(path)).replaceAll('\r', '');

function readWords(): (key: string) => string {
  const bundle = new FluentBundle('en');
  bundle.addResource(
    new FluentResource(readText('../../src-tauri/crates/messages/locales/en/site/front.ftl')),
  );
  return (key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`There is no ${key} in front.ftl.`);
    return bundle.formatPattern(pattern);
  };
}

/** The app's policy, with WebAssembly, the front's own text, and whatever sources the Street is given. */
function policy(script: string, style: string): string {
  const hash = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hash(script)}`,
    "connect-src 'self' https: http:",
    "img-src 'self' data: blob:",
    `style-src 'self' ${hash(style)}`,
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-src 'none'",
  ].join('; ');
}

function headTags(say: (key: string) => string, module: string): HtmlTagDescriptor[] {
  // A chat fetches the picture itself, and most need its whole address.
  const site = process.env.CAPER_SITE?.replace(/([^/])$/, '$1/') ?? '';
  const links = [
    { rel: 'preload', as: 'fetch', crossorigin: true, href: module },
    { rel: 'icon', href: 'icon.svg' },
    { rel: 'apple-touch-icon', href: 'icon-maskable.png' },
  ];
  const metas = [
    { name: 'description', content: say('description') },
    { name: 'theme-color', content: NIGHT },
    { name: 'referrer', content: 'no-referrer' },
    { name: 'twitter:card', content: 'summary' },
    { property: 'og:type', content: 'website' },
    { property: 'og:title', content: say('name') },
    { property: 'og:description', content: say('description') },
    { property: 'og:image', content: `${site}icon-maskable.png` },
  ];
  return [
    ...links.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' as const })),
    ...metas.map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' as const })),
  ];
}

/** Puts the front in the HTML: what shows at once, and says so if the page cannot load. */
function html(say: (key: string) => string): Plugin {
  const [script, style] = [readText('front.js'), readText('front.css')];
  const icon = String(readIcon('android-foreground.svg')).replace('<svg', '<svg aria-hidden="true"');
  const front = readText('front.html').replace(/\{([\w-]+)\}/g, (_, key: string) =>
    key === 'icon' ? icon : say(key),
  );
  const csp = `<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}" />`;
  return {
    name: 'caper-site',
    generateBundle() {
      for (const [fileName, name] of Object.entries(ICONS))
        this.emitFile({ type: 'asset', fileName, source: readIcon(name) });
    },
    transformIndexHtml: {
      order: 'post',
      handler(page, { bundle = {} }) {
        const module = Object.keys(bundle).find((name) => /backend_bg.*\.wasm$/.test(name));
        if (!module) throw new Error('The build has no module of the backend to preload.');
        // In the head, they would hold back the front.
        const sheets = page.match(/<link rel="stylesheet".*?>/g) ?? [];
        const html = sheets
          .reduce((rest, sheet) => rest.replace(sheet, ''), page)
          .replace(/<link rel="icon".*?>/, () => `${csp}\n<style>${style}</style>`)
          .replace('</body>', () => `${front}<script>${script}</script>${sheets.join('')}</body>`);
        return { html, tags: headTags(say, module) };
      },
    },
  };
}

export async function sitePlugins(): Promise<PluginOption[]> {
  // Workbox is slow to load, and no other build needs it.
  const { VitePWA } = await import('vite-plugin-pwa');
  const say = readWords();
  const offline = VitePWA({
    filename: 'service-worker.js',
    injectRegister: false,
    manifest: {
      name: say('name'),
      short_name: say('name'),
      description: say('description'),
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: NIGHT,
      theme_color: NIGHT,
      categories: ['games'],
      icons: [
        { src: 'icon-256.png', sizes: '256x256', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*'],
      // Every browser that can play takes the WOFF2 beside it.
      globIgnores: ['**/*.woff', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      // Chats add their own parameters to a link.
      ignoreURLParametersMatching: [/./],
      // The first visit plays offline too, without a reload.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Both would reach another site in a folder below this one.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
  return [html(say), offline];
}

/** In a phone's browser, `vh` counts the room behind the bars too. This PostCSS plugin makes each one `dvh`. */
export const visibleHeights = {
  postcssPlugin: 'visible-heights',
  Declaration(declaration: { value: string }) {
    declaration.value = declaration.value.replace(/(?<=\d)vh\b/g, 'dvh');
  },
};
