/** What this device and its page can tell of themselves. */
import { t } from '~/messages';

/** In an order that suits user agents, which name several. */
const SYSTEMS = [
  ['Android', 'Android'],
  ['iPhone', 'iPhone'],
  ['iPad', 'iPad'],
  ['Windows', 'Windows'],
  ['CrOS', 'Chromebook'],
  ['Mac', 'Mac'],
] as const;

export function deviceName(): string {
  const system = SYSTEMS.find(([mark]) => navigator.userAgent.includes(mark))?.[1] ?? 'Linux';
  return import.meta.env.MODE === 'web'
    ? t.online.devices.browser({ system })
    : t.online.devices.app({ system });
}

/** The server that hosts this page, if one does. */
export function hostingServer(): string | undefined {
  const address = document.querySelector<HTMLMetaElement>('meta[name="caper-server"]')?.content;
  return address && new URL(address, location.href).href;
}

/** An address as people say it. */
export function shortAddress(server: string): string {
  return server.replace(/^https?:\/\/|\/$/g, '');
}
