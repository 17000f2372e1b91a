<!-- @component A stop-press cutting with the ranks and achievements that the player has not heard of yet. -->
<script lang="ts">
  import type { Award } from '~/bindings';
  import { list, sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import { player } from '~/state/player.svelte';
  import { cue, cues } from '~/sound';

  let news = $state.raw<Award[]>([]);

  // On a disk that takes no writes the news only waits, and whatever else fails there says why.
  call('jobs.news').then(tell, () => {});

  async function tell(awards: Award[]) {
    news = awards;
    if (awards.length === 0) return;
    cue(cues.win);
    await player.refresh();
  }

  const story = $derived.by(() => {
    const { promoted, achieved, achievements } = t.rapSheet;
    const promotions = news.flatMap((it) => ('rank' in it ? promoted({ rank: it.rank }) : []));
    const names = news.flatMap((it) => ('achievement' in it ? achievements[it.achievement].name : []));
    return sentences(...promotions, names.length > 0 && achieved({ names: list(names, 'narrow') }));
  });
</script>

{#if news.length > 0}
  <button class="paper" onclick={() => navigation.go({ room: 'rapsheet' })}>
    <span class="title">{t.rapSheet.extra}</span>
    <span role="status">{story}</span>
  </button>
{/if}

<style>
  button {
    min-height: var(--touch);
    padding: 6px 12px;
    background: var(--paper-light);
    font-weight: 700;
    line-height: 1.25;
    text-align: start;
    rotate: -0.8deg;
    animation: spin-in 450ms ease-out;
  }
  .title {
    margin-inline-end: 0.2em;
    color: var(--teal-dark);
    font-size: 1.6rem;
  }
  @keyframes spin-in {
    from {
      rotate: -360deg;
      scale: 0;
    }
  }
</style>
