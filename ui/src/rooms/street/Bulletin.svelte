<!-- @component Says what the tank holds, and how old it is and why if a source is down. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import type { Street } from './street.svelte';

  const { street, teaches }: { street: Street; teaches: boolean } = $props();
  const says = t.street.bulletin;

  const on = $derived(street.status.sources.filter((source) => source.on));
  const down = $derived(street.content.of === 'past' ? [] : on.filter((source) => source.fault));

  const text = $derived.by(() => {
    const { content, status, at } = street;
    if (content.of === 'past') {
      return content.gap
        ? says.gap(at ?? content.at, content.at)
        : says.past(content.at, status.now - content.at);
    }
    const [first, ...others] = down;
    if (first?.fault) {
      const cause = says.fault(t.street.source[first.settings.source].name, first.fault);
      const age = first.heardAt !== null && says.heard(status.now - first.heardAt);
      return [cause, age, others.length > 0 && says.others(others.length)].filter(Boolean).join(' ');
    }
    if (content.of === 'levels') return on.length > 0 ? says.tuning : says.levels;
    return teaches ? says.teach : says.live(on.map(({ settings }) => t.street.source[settings.source].name));
  });

  async function retry() {
    await call('street.retry');
    await street.hear();
  }
</script>

<Caption live>{text}</Caption>
{#if down.length > 0}<Button label={t.shell.tryAgain} icon={RotateCw} compact onclick={retry} />{/if}
