<!-- @component Turns a design's shadows into a level, to play or to send. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import Silhouettes from '../flat/Silhouettes.svelte';
  import { upright } from '../flat/upright';
  import type { Walls } from '../model/walls';

  const { id, walls, onclose }: { id: string; walls: Walls; onclose: () => void } = $props();
  const text = t.forgery.workshop;
  let floor = $state(false);

  const options = [
    { value: false, label: text.twoShadows },
    { value: true, label: text.threeShadows },
  ];
  const drawings = $derived(
    [walls.right, walls.left, ...(floor ? [walls.floor] : [])].map((wall) =>
      Array.from({ length: wall.height }, (_, row) =>
        Array.from({ length: wall.width }, (_, column) =>
          upright(wall)(column, row) === 'blank' ? '.' : 'X',
        ).join(''),
      ),
    ),
  );

  const make = () => call('forgery.makeLevel', { id, floor });
  const play = async () => navigation.play('shadow', await make());
  const share = async () => exchange.share(call('play.shareLevel', { game: 'shadow', level: await make() }));
</script>

<Dialog title={text.makeLevel} {onclose}>
  <div><Silhouettes walls={drawings} /></div>
  <Choice label={text.shadows} {options} bind:value={floor} />
  <p>{text.makeLevelLine}</p>
  {#snippet actions()}
    <Button label={t.play.shareLevel} icon={Share} onclick={share} />
    <Button label={text.play} icon={Play} tone="gold" once onclick={play} />
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: stretch;
    height: min(14rem, 30vh);
    padding: 6px;
    border: var(--outline);
    background: var(--halftone), var(--night-light);
  }
  div :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
