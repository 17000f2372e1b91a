<!-- @component In the hideout, where no game is on: data that the browser may not keep, and a waiting update. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import type { GameProgress } from '~/bindings';
  import { recovery } from '~/files/backup/recovery.svelte';
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';
  import { keeping } from './keeping.svelte';
  import { offline } from './offline.svelte';

  const { progress }: { progress: GameProgress[] } = $props();
  const text = t.site;
  // Someone who has come back has work to lose, even if they only make things.
  const isBack = untrack(() => !navigation.hasMoved && player.current.portrait !== null);
  const won = $derived(progress.reduce((sum, { levelsWon }) => sum + levelsWon, 0));
  const wins = $derived(progress.length > 0 && isBack ? Math.max(won, 1) : won);

  $effect(() => {
    if (wins > 0) untrack(() => void keeping.askIfDue(wins));
  });

  async function backUp() {
    if (await recovery.backUp()) keeping.putWarningAway(wins);
  }
</script>

{#if keeping.level === 'unkept'}
  {#if wins > 0 || player.current.portrait}
    <aside class="danger" aria-label={text.title}>
      <p>{text.notes.unkept}</p>
      <Button label={text.notes.backUp} icon={Download} tone="gold" once onclick={() => recovery.backUp()} />
    </aside>
  {/if}
{:else if offline.hasUpdate}
  <aside aria-label={text.title}>
    <p>{text.update.line}</p>
    <Button label={text.update.apply} once onclick={() => offline.applyUpdate()} />
  </aside>
{:else if keeping.warnsAt(wins)}
  <aside aria-label={text.title}>
    <p>{text.notes.evictable}</p>
    <div class="row">
      <Button label={text.notes.backUp} icon={Download} once onclick={backUp} />
      <Button label={t.shell.gotIt} onclick={() => keeping.putWarningAway(wins)} />
    </div>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 12px;
    padding: 8px 12px 10px;
    border: var(--outline);
    background: var(--caption);
    rotate: -0.3deg;
  }
  p {
    flex: 1 1 9rem;
    font-weight: 700;
    line-height: 1.25;
  }
  .danger {
    background: var(--red-dark);
    color: white;
  }
</style>
