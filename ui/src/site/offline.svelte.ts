import { tab } from '~/platform/web/tab.svelte';

const MILLIS_BETWEEN_CHECKS = 3_600_000;
/** A browser may hold a new version back while the old one still serves a request. */
const MILLIS_FOR_ACTIVATION = 5000;

/** The service worker, which keeps one whole version of the site. A newer one waits until it is asked in. */
class Offline {
  state = $state<'unavailable' | 'caching' | 'ready'>(
    'serviceWorker' in navigator ? 'caching' : 'unavailable',
  );
  #update = $state.raw<ServiceWorker | null>(null);
  #lastCheck = -Infinity;

  get hasUpdate(): boolean {
    return this.#update !== null;
  }

  /** Starts to cache the site, or looks for a newer one, unless that was done lately and went well. */
  async check(): Promise<void> {
    if (this.state === 'ready' && Date.now() - this.#lastCheck < MILLIS_BETWEEN_CHECKS) return;
    try {
      const registration = await navigator.serviceWorker.register('service-worker.js');
      this.#follow(registration);
      if (registration.active) await registration.update();
      this.#lastCheck = Date.now();
    } catch {
      if (this.state !== 'ready') this.state = 'unavailable';
    }
  }

  applyUpdate(): Promise<void> {
    const update = this.#update;
    return tab.reload(
      () =>
        new Promise((resolve) => {
          update?.addEventListener('statechange', resolve);
          update?.postMessage({ type: 'SKIP_WAITING' });
          setTimeout(resolve, MILLIS_FOR_ACTIVATION);
        }),
    );
  }

  #follow(registration: ServiceWorkerRegistration): void {
    const look = () => {
      const { installing, waiting, active } = registration;
      if (installing) installing.onstatechange = look;
      this.state = active ? 'ready' : (installing ?? waiting) ? 'caching' : 'unavailable';
      this.#update = active && waiting;
    };
    registration.onupdatefound = look;
    look();
  }
}

export const offline = new Offline();
