<!-- @component Turns a design into a level, to play or to send: a counted one with its proof, or a plain one. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import Play from '@lucide/svelte/icons/play';
  import Share from '@lucide/svelte/icons/share-2';
  import { untrack } from 'svelte';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Choice from '~/kit/Choice.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { details, formatMessage, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import DesignStill from '../DesignStill.svelte';
  import Silhouettes from '../flat/Silhouettes.svelte';
  import { upright } from '../flat/upright';
  import type { Walls } from '../model/walls';
  import ProofDialog from './ProofDialog.svelte';
  import { Prover } from './prover.svelte';
  import Spotlight from './Spotlight.svelte';

  interface Props {
    id: string;
    name: string;
    /** Without the floor's shadow, a level with three shadows is not offered. */
    walls: Walls;
    onclose: () => void;
  }

  const { id, name, walls, onclose }: Props = $props();
  const { workshop: text, proof: proofText } = t.forgery;
  const prover = new Prover(untrack(() => id));

  let kind = $state<'counted' | 'two' | 'three'>('counted');
  let title = $state('');
  let showsProof = $state(false);

  const options = $derived([
    { value: 'counted' as const, label: text.counted },
    { value: 'two' as const, label: text.twoShadows },
    ...(walls.floor.shades.some(Boolean) ? [{ value: 'three' as const, label: text.threeShadows }] : []),
  ]);
  const outcome = $derived(prover.outcome);
  const disabled = $derived(kind === 'counted' && outcome.is !== 'proved');
  const drawings = $derived(
    [walls.right, walls.left, ...(kind === 'three' ? [walls.floor] : [])].map((wall) =>
      Array.from({ length: wall.height }, (_, row) =>
        Array.from({ length: wall.width }, (_, column) =>
          upright(wall)(column, row) === 'blank' ? '.' : 'X',
        ).join(''),
      ),
    ),
  );

  $effect(() => {
    if (kind !== 'counted') return;
    untrack(() => void prover.start());
    return () => prover.cancel();
  });

  const make = () =>
    call('forgery.makeLevel', {
      id,
      floor: kind === 'three',
      ...(kind === 'counted' && { variety: kind, title }),
    });
  const play = async () => navigation.play('shadow', await make());
  const share = async () => exchange.share(call('play.shareLevel', { game: 'shadow', level: await make() }));
</script>

<Dialog title={text.makeLevel} {onclose} wide>
  <div class="kinds"><Choice label={text.shadows} {options} bind:value={kind} /></div>
  <div class="level">
    {#if kind !== 'counted'}
      <Spotlight><Silhouettes walls={drawings} /></Spotlight>
      <p>{text.makeLevelLine}</p>
    {:else if outcome.is === 'proved'}
      {const { figure, grade, given, steps } = $derived(outcome.proof)}
      <Spotlight><DesignStill design={figure} /></Spotlight>
      <div class="facts">
        <b role="status">
          {details(
            grade && proofText.grade({ grade }),
            proofText.given({ cells: given.length }),
            figure.size.join('×'),
          )}
        </b>
        <Button
          label={proofText.open({ steps: steps.length })}
          icon={Footprints}
          onclick={() => (showsProof = true)}
        />
        <TextField
          label={proofText.levelTitle}
          placeholder={formatMessage(outcome.proof.title)}
          bind:value={title}
        />
        <small>{proofText.secret({ name })}</small>
      </div>
    {:else}
      <div class="waiting">
        {#if outcome.is === 'working'}
          <b role="status">{proofText.working}</b>
          <progress max="100" value={outcome.percent} aria-label={proofText.working}></progress>
          <Button label={proofText.cancel} onclick={() => prover.cancel()} />
        {:else}
          <b role="status">{outcome.is === 'failed' ? outcome.why : proofText.cancelled}</b>
          <Button label={t.shell.tryAgain} onclick={() => prover.start()} />
        {/if}
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <Button label={t.play.shareLevel} icon={Share} {disabled} onclick={share} />
    <Button label={text.play} icon={Play} tone="gold" {disabled} once onclick={play} />
  {/snippet}
</Dialog>

{#if showsProof && outcome.is === 'proved'}
  <ProofDialog proof={outcome.proof} onclose={() => (showsProof = false)} />
{/if}

<style>
  .kinds :global(.row) {
    flex-wrap: nowrap;
    align-items: stretch;
    gap: 8px;
  }
  .kinds :global(button) {
    flex: 1;
    padding-inline: 4px;
    font-size: min(1.25rem, 4.6vw);
  }
  .level {
    --picture: min(18rem, 22vh);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px 16px;
    /* As tall for every kind, so that the choices stay under the finger. */
    min-height: calc(var(--picture) + 12.5rem);
  }
  .facts,
  .waiting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 7px;
  }
  .waiting {
    grid-column: 1 / -1;
    justify-items: center;
    gap: 16px;
    padding-top: 2rem;
  }
  progress {
    width: min(100%, 22rem);
    height: 22px;
    appearance: none;
    border: var(--outline);
    background: var(--halftone), var(--paper-dark);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-moz-progress-bar {
    background: var(--teal);
  }
  progress::-webkit-progress-value {
    background: var(--teal);
  }
  @media (orientation: landscape) {
    .level {
      --picture: min(16rem, 42vh);
      grid-template-columns: 2fr 3fr;
      min-height: var(--picture);
    }
  }
</style>
