import { notices } from '~/kit/notices.svelte';
import { t } from '~/messages';
import { call, messageOf } from '~/platform';
import { navigation } from '~/shell/navigation.svelte';

const TEND_EVERY_MS = 60_000;

class Safety {
  isDamaged = $state(false);
  /** Counts the times that the page has begun again. */
  era = $state(0);

  /** Builds the whole page again, from the hideout. */
  beginAgain(): void {
    navigation.go({ room: 'hideout' });
    this.isDamaged = false;
    this.era++;
  }

  /** Lets the backend take its automatic backups, until the result is called. */
  tendRegularly(): () => void {
    let wasFine = true;
    async function tend() {
      try {
        await call('safety.tend');
        wasFine = true;
      } catch (error) {
        if (wasFine) notices.fail(error);
        wasFine = false;
      }
    }
    const timer = setInterval(() => void tend(), TEND_EVERY_MS);
    return () => clearInterval(timer);
  }

  /** Writes a bug of the page's to the log. */
  report(error: unknown): void {
    const stack = error instanceof Error ? error.stack : '';
    call('safety.report', `${messageOf(error)}\n${stack}`).catch(() => {});
  }

  async saveLog(): Promise<void> {
    if (await call('safety.saveLog')) notices.show({ text: t.files.saved });
  }
}

export const safety = new Safety();
