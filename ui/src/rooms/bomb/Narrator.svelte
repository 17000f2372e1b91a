<!-- @component The caption under the note, with the way to a hint, or the hint itself and its buttons. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import type { BombScene } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { rememberFocus } from '~/kit/focus';
  import { isPlainKey } from '~/kit/keys';
  import { t } from '~/messages';
  import type { Coach } from './coach.svelte';
  import { splitAtGaps } from './gaps';
  import { wording } from './reasons';
  import WireName from './WireName.svelte';

  interface Props {
    scene: BombScene;
    coach: Coach;
    caption: string;
    canHint: boolean;
    /** Given after a loss. */
    onretry?: () => void;
  }

  const { scene, coach, caption, canHint, onretry }: Props = $props();

  const { hints } = t.bomb;
  const { step, stage, index, length } = $derived(coach);
  const isLast = $derived(stage === 'open' && index + 1 === length);

  function onkeydown(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== 'h' || event.repeat || !isPlainKey(event)) return;
    if (canHint || step) coach.advance();
  }

  function takeFocus(row: HTMLElement) {
    const returnFocus = rememberFocus();
    row.querySelector<HTMLElement>(':scope > button:last-child')?.focus({ preventScroll: true });
    return returnFocus;
  }
</script>

<svelte:window {onkeydown} />

<div class={['narrator in-play', { isCoaching: stage !== 'closed', isSupposed: step?.isSupposed }]}>
  <Caption live>
    {#if step}
      {#each splitAtGaps(wording(step.reason, scene)) as part, place (place)}
        {const wire = $derived(typeof part === 'number' ? scene.wires[part] : undefined)}
        {#if wire}<WireName name={{ colour: wire.colour }} {wire} />{:else}{part}{/if}
      {/each}
    {:else if stage === 'offered'}
      {scene.variety === 'liar' ? hints.priceWithStar : scene.casing ? t.duo.hints.price : hints.price}
    {:else}
      {caption}
    {/if}
  </Caption>
  <div class="bulb">
    <Button label={hints.ask} icon={Lightbulb} compact disabled={!canHint} onclick={() => coach.advance()} />
  </div>
  {#if stage !== 'closed'}
    <div class="turner" {@attach takeFocus}>
      <Button label={hints.close} icon={X} compact onclick={() => coach.close()} />
      {#if onretry}<Button label={t.play.retry} icon={RotateCcw} compact onclick={onretry} />{/if}
      <span class="title">{step ? hints.count({ step: index + 1, steps: length }) : ''}</span>
      {#if step}
        <Button
          label={hints.back}
          icon={ChevronLeft}
          compact
          disabled={index === 0}
          onclick={() => coach.turnTo(index - 1)}
        />
      {/if}
      <Button
        label={isLast ? hints.done : step ? hints.next : hints.accept}
        icon={step && !isLast ? ChevronRight : undefined}
        compact={!!step && !isLast}
        tone="gold"
        onclick={() => coach.advance()}
      />
    </div>
  {/if}
</div>

<style>
  /* Room for two lines, so that the wires never jump under the finger. */
  .narrator {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    place-items: center;
    gap: 7px;
    min-height: calc(3.1em + 6px);
  }
  /* It stays in view while a long note scrolls behind it. */
  .isCoaching {
    position: sticky;
    bottom: 0;
    z-index: 1;
    grid-template: minmax(4.7em, auto) auto / minmax(0, 1fr);
    place-items: stretch;
    background: var(--night);
  }
  .isCoaching > :global(p) {
    align-content: center;
    width: auto;
    max-width: none;
    font-weight: 400;
  }
  /* A supposition is a thought bubble: nothing in it is so. */
  .isSupposed > :global(p) {
    border-style: dashed;
    border-radius: 1em;
    background: var(--paper-light);
  }
  .isCoaching .bulb {
    display: none;
  }
  .turner {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  span {
    flex: 1;
    color: var(--paper-light);
    font-size: 1.2em;
    text-align: center;
    white-space: nowrap;
  }
</style>
