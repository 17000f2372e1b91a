<!-- @component Says what the tank holds, and how old it is and why if a source is not live. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { sentences, t } from '~/messages';
  import { call } from '~/platform';
  import { describeOutage, namesOf, type Retry } from './outage';
  import type { Street } from './street.svelte';
  import { formatAgo } from './times';

  const { street, teaches }: { street: Street; teaches: boolean } = $props();
  const says = t.street.status;

  /** A refusal can come back too quickly for the asking to be seen. */
  const LEAST_ASKING_MS = 900;
  const JUST_NOW_MS = 60_000;
  let isAsking = $state(false);
  let triedAt = $state(-Infinity);

  const on = $derived(street.status.sources.filter((source) => source.on));
  const quiet = $derived(on.filter((source) => !source.current));
  const down = $derived(street.content.of === 'past' ? [] : on.filter((source) => source.faultText));
  const isBusy = $derived(isAsking || down.some((source) => source.polling));
  const retry = $derived<Retry>(
    isAsking ? 'asking' : Math.abs(street.status.now - triedAt) < JUST_NOW_MS ? 'done' : undefined,
  );

  const text = $derived.by(() => {
    const { content, status, at } = street;
    if (content.of === 'past') {
      const when = content.gap
        ? says.gap({ asked: at ?? content.at, at: content.at })
        : says.past({ at: content.at, ago: formatAgo(status.now - content.at) });
      return sentences(when, content.archived && says.archived);
    }
    if (street.holdsTalk && down.length === 0) return on.length > 0 ? says.waiting : t.talk.caption;
    if (quiet.length > 0) return describeOutage(quiet, status.now, retry);
    return teaches ? says.teach : says.live({ names: namesOf(on) });
  });

  async function tryAgain() {
    if (isAsking) return;
    isAsking = true;
    try {
      const seen = new Promise((resolve) => setTimeout(resolve, LEAST_ASKING_MS));
      await Promise.all([call('street.retry').then(() => street.hear()), seen]);
      triedAt = street.status.now;
    } finally {
      isAsking = false;
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="words" tabindex={quiet.length > 0 ? 0 : undefined}><Caption live>{text}</Caption></div>
{#if down.length > 0}
  <div class={['retry', { isBusy }]}>
    <Button label={t.shell.tryAgain} icon={RotateCw} compact aria-busy={isBusy} onclick={tryAgain} />
  </div>
{/if}

<style>
  .words {
    min-width: 0;
    max-height: 100%;
    padding: 3px 5px 6px 2px;
    overflow: hidden auto;
  }
  .retry {
    flex: none;
  }
  .isBusy :global(svg) {
    animation: spin 900ms linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
