/** Where the page starts, and what a change of its address means. */
import { exchange } from '~/files/exchange.svelte';
import { bookmark } from '~/state/bookmark';
import { guest } from '~/state/guest.svelte';
import { navigation } from '~/state/navigation.svelte';
import { online } from '~/state/online.svelte';
import { player } from '~/state/player.svelte';
import type { Route } from '~/state/rooms';
import { settings } from '~/state/settings.svelte';
import { isRoom } from './rooms';

/** A route as JSON in the fragment opens that screen, for tests and screenshots. */
function routeIn(fragment: string): Route | undefined {
  try {
    const route = JSON.parse(decodeURIComponent(fragment.slice(1))) as Route;
    if (!isRoom(route.room)) return undefined;
    // More than a room's name would let a stranger's link store things past the importer.
    return navigator.webdriver ? route : { room: route.room };
  } catch {
    return undefined;
  }
}

/** Any other fragment is a link, for the importer to open or refuse. */
export async function followLink(address: string): Promise<void> {
  const { hash } = new URL(address);
  if (hash && !routeIn(hash)) await exchange.receiveAddress(address);
}

/** Settles the first screen before any is shown, so that a link opens with nothing before it. */
export async function launch(isRestart: boolean): Promise<void> {
  await Promise.all([settings.load(), player.refresh(), online.refresh()]);
  const route = isRestart ? undefined : routeIn(location.hash);
  if (route) return navigation.go(route);
  await followLink(location.href);
  await exchange.receiveArrivals();
  const kept = isRestart ? undefined : bookmark.route;
  if (kept && !navigation.canGoBack) navigation.go(kept);
  const isNewcomer = !player.current.portrait && !guest.isPlaying;
  if (isNewcomer && !navigation.canGoBack && !exchange.sheet) navigation.go({ room: 'alias' });
}
