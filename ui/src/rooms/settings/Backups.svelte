<!-- @component The settings room's panels for backups and the log. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { formatFailure, t } from '~/messages';
  import { call } from '~/platform';
  import TrashButton from '~/shared/TrashButton.svelte';
  import { recovery } from '~/files/backup/recovery.svelte';

  const text = t.backup;
</script>

<section class="paper">
  <h2>{text.title}</h2>
  <p>{text.line}</p>
  <Button label={text.backUp} icon={Download} tone="gold" once onclick={() => recovery.backUp()} />
  <Button label={text.open} icon={FolderOpen} onclick={() => exchange.pick()} />
  <TrashButton />
  <Loaded load={() => call('backup.status')}>
    {#snippet children({ unsaved, snapshots }, reload)}
      {#if unsaved}
        <p class="unsaved" role="alert">{text.unsaved({ why: formatFailure(unsaved) })}</p>
        <Button label={t.shell.tryAgain} onclick={reload} />
      {/if}
      <h3>{text.automatic}</h3>
      <ul>
        {#each snapshots as { number, reason, madeAt } (number)}
          <li>
            <p id="backup-{number}"><b>{t.common.moment({ at: madeAt })}</b><br />{text.reasons[reason]}</p>
            <Button
              label={text.look}
              aria-describedby="backup-{number}"
              onclick={() => exchange.receive(call('backup.openAutomatic', number))}
            />
          </li>
        {:else}
          <li>{text.noneYet}</li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
</section>

<section class="paper">
  <h2>{t.log.title}</h2>
  <p>{t.log.line}</p>
  <Button label={t.log.save} icon={FileText} onclick={() => recovery.saveLog()} />
</section>

<style>
  h3 {
    margin-top: 10px;
    font-size: 1.25rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 10px;
    padding: 8px 0;
    border-top: 2px dashed var(--paper-dark);
  }
  .unsaved {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
