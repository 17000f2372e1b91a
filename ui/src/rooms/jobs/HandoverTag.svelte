<!-- @component A thing on a luggage tag, as it leaves the stage that gives it or reaches the one that uses it. -->
<script lang="ts">
  import type { AttemptHandover, ShadowDesign } from '~/bindings';
  import { t } from '~/messages';
  import Decoy from '~/play/Decoy.svelte';
  import { goodsUrl } from '~/shared/jobs/goods';

  interface Props {
    handover: AttemptHandover;
    isLeaving: boolean;
    /** Whether the stage that gives it is won. */
    isInHand: boolean;
    decoy?: ShadowDesign | null;
  }

  const { handover, isLeaving, isInHand, decoy }: Props = $props();
  const { thing, from, to, seconds } = $derived(handover);

  const words = $derived.by(() => {
    if (isLeaving) return t.jobs.things[thing].gives({ stage: to + 1 });
    if (seconds !== null) return t.jobs.getaway({ seconds });
    return t.jobs.things[thing].uses({ stage: from + 1 });
  });
</script>

<p class={{ isLeaving, isInHand }} data-thing={thing}>
  <span class="thing">
    {#if thing === 'decoy'}<Decoy design={decoy} />{:else}<img src={goodsUrl(thing)} alt="" />{/if}
  </span>
  {words}
</p>

<style>
  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    width: fit-content;
    max-width: 92%;
    padding: 2px 10px 2px 6px;
    border: var(--outline);
    border-radius: 22px 4px 4px 22px;
    background: var(--paper-dark);
    box-shadow: 3px 3px 0 var(--ink);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.15;
    rotate: -1.5deg;
  }
  /* The string, which runs out of the panel towards the other stage. */
  p::before {
    position: absolute;
    bottom: 50%;
    left: -16px;
    z-index: -1;
    width: 24px;
    height: 30px;
    border: solid var(--red);
    border-width: 0 0 4px 4px;
    border-radius: 0 0 0 100%;
    content: '';
  }
  .isLeaving {
    flex-direction: row-reverse;
    margin-left: auto;
    padding: 2px 6px 2px 10px;
    border-radius: 4px 22px 22px 4px;
    rotate: 1.5deg;
  }
  .isLeaving::before {
    inset: 50% -16px auto auto;
    scale: -1;
  }
  .isInHand {
    background: var(--paper-light);
  }
  .thing {
    flex: none;
    width: calc(var(--touch) * 0.9);
    height: calc(var(--touch) * 0.9);
  }
  .isInHand .thing {
    scale: 1.25;
  }
  img {
    width: 100%;
  }
</style>
