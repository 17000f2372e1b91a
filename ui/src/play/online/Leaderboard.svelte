<!-- @component A level's leaderboard, with other players' sculptures where it has them. -->
<script lang="ts">
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import Message from '~/kit/Message.svelte';
  import { formatFailure, t } from '~/messages';
  import { call } from '~/platform';
  import { inVariety } from '../game';
  import { manifestOf } from '../manifest';
  import Ranks from './Ranks.svelte';

  const { digest, onclose }: { digest: string; onclose: () => void } = $props();
  const text = t.boards;
  const tabs = [
    { value: 'ranks', label: text.ranks },
    { value: 'sculptures', label: text.sculptures },
  ] as const;
  let tab = $state<'ranks' | 'sculptures'>('ranks');

  async function load() {
    const view = await call('online.board', digest);
    if (!view) return undefined;
    const { game, variety, hasSculptures } = view.board;
    const { loadInfo, loadSculptures } = manifestOf(game);
    const [info, sculptures] = await Promise.all([
      loadInfo(),
      hasSculptures ? loadSculptures?.() : undefined,
    ]);
    return { ...view, game: inVariety(info.game, variety), Sculptures: sculptures?.default };
  }
</script>

<Dialog title={text.title} {onclose} wide>
  <Loaded {load}>
    {#snippet children(view)}
      {#if !view}
        <Message title={text.unknown.title} text={text.unknown.line} />
      {:else}
        {#if view.refusal}<p role="alert">{text.refused({ why: formatFailure(view.refusal) })}</p>{/if}
        {#if view.board.players === 0}
          <Message title={text.empty.title} text={text.empty.line} />
        {:else}
          {#if view.Sculptures}<Choice label={text.show} options={tabs} bind:value={tab} />{/if}
          {#if view.Sculptures && tab === 'sculptures'}
            <view.Sculptures {digest} />
          {:else}
            <Ranks {digest} board={view.board} game={view.game} level={view.level} />
          {/if}
        {/if}
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  p {
    color: var(--red-dark);
    font-weight: 700;
  }
</style>
