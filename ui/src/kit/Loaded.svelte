<!-- @component Shows what `load` returns, with the waiting and failed states. It loads again when state that `load` reads changes. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import Button from './Button.svelte';
  import Caption from './Caption.svelte';
  import Failed from './Failed.svelte';

  interface Props {
    load: () => Promise<Value>;
    /** Whether it also loads again when another device's work arrives. */
    isLive?: boolean;
    /** Gets the value, and a function that loads it again while the old one stays in view. */
    children: Snippet<[Value, () => void]>;
  }

  const { load, isLive, children }: Props = $props();
  let outcome = $state.raw<{ value: Value } | { error: unknown }>();
  let attempts = $state(0);
  const reload = () => void attempts++;

  $effect(() => {
    void attempts;
    if (isLive) void online.arrivals;
    let isCurrent = true;
    load().then(
      (value) => isCurrent && (outcome = { value }),
      (error: unknown) => isCurrent && (outcome = { error }),
    );
    return () => (isCurrent = false);
  });
</script>

{#if !outcome}
  <div class="waiting"><Caption live>{t.shell.loading}</Caption></div>
{:else if 'error' in outcome}
  <Failed error={outcome.error} onretry={reload}>
    {#if navigation.canGoBack}<Button label={t.shell.back} onclick={() => navigation.back()} />{/if}
  </Failed>
{:else}
  {@render children(outcome.value, reload)}
{/if}

<style>
  .waiting {
    display: grid;
    place-items: center;
    height: 100%;
    min-height: 4rem;
    /* Most loads are over before this shows, so nothing flashes. */
    animation: appear 300ms steps(1);
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
