<!-- @component A stop-press cutting with the ranks and achievements that the player has not heard of yet. -->
<script lang="ts">
  import type { Honour } from '~/bindings';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/shell/navigation.svelte';
  import { player } from '~/shell/player.svelte';
  import { cue, cues } from '~/sound';

  let news = $state.raw<Honour[]>([]);

  // On a disk that takes no writes the news only waits, and whatever else fails there says why.
  call('jobs.news').then(tell, () => {});

  async function tell(honours: Honour[]) {
    news = honours;
    if (honours.length === 0) return;
    cue(cues.win);
    await player.refresh();
  }

  function headline(honour: Honour): string {
    if ('rank' in honour) return t.rapSheet.promoted(t.rapSheet.ranks[honour.rank] ?? '');
    return t.rapSheet.charged(t.rapSheet.achievements[honour.achievement][0]);
  }
</script>

{#if news.length > 0}
  <button class="paper" onclick={() => navigation.go({ room: 'rapsheet' })}>
    <span class="title">{t.rapSheet.extra}</span>
    <span role="status">{news.map(headline).join(' ')}</span>
  </button>
{/if}

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    min-height: var(--touch);
    padding: 6px 12px;
    background: var(--paper-light);
    font-weight: 700;
    text-align: start;
    rotate: -0.8deg;
    animation: spin-in 450ms ease-out;
  }
  .title {
    font-size: 1.8rem;
  }
  [role='status'] {
    flex: 1 1 10rem;
  }
  @keyframes spin-in {
    from {
      rotate: -360deg;
      scale: 0;
    }
  }
</style>
