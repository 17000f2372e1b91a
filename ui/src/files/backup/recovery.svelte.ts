import { notices } from '~/kit/notices.svelte';
import { t } from '~/messages';
import { call, messageOf } from '~/platform';
import { navigation } from '~/state/navigation.svelte';

const MAINTAIN_EVERY_MS = 60_000;

class Recovery {
  isDamaged = $state(false);
  /** Counts the times that the page has begun again. */
  restarts = $state(0);
  /** Counts the backups that the player has saved since the launch. */
  backupsMade = 0;

  /** Builds the whole page again, from the hideout. */
  restartPage(): void {
    navigation.go({ room: 'hideout' });
    this.isDamaged = false;
    this.restarts++;
  }

  /** Lets the backend take its automatic backups, until the result is called. */
  maintainRegularly(): () => void {
    let wasFine = true;
    async function maintain() {
      try {
        await call('backup.maintain');
        wasFine = true;
      } catch (error) {
        if (wasFine) notices.fail(error);
        wasFine = false;
      }
    }
    const timer = setInterval(() => void maintain(), MAINTAIN_EVERY_MS);
    return () => clearInterval(timer);
  }

  /** Writes a bug of the page's to the log. */
  report(error: unknown): void {
    const stack = error instanceof Error ? error.stack : '';
    call('log.report', `${messageOf(error)}\n${stack}`).catch(() => {});
  }

  /** Resolves to false if the player chose no place for it. */
  async backUp(): Promise<boolean> {
    if (!(await call('backup.save'))) return false;
    this.backupsMade++;
    notices.show({ text: t.backup.backedUp });
    return true;
  }

  async saveLog(): Promise<void> {
    if (await call('log.save')) notices.show({ text: t.files.saved });
  }
}

export const recovery = new Recovery();
