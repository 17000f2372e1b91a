<!-- @component Whole characters to start from, and a blank page. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import LogIn from '@lucide/svelte/icons/log-in';
  import type { AliasGear, AliasLayer } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/state/navigation.svelte';
  import { online } from '~/state/online.svelte';
  import type { Draft } from '../creator/draft.svelte';
  import Layers from '../creator/Layers.svelte';
  import { CAST, layersOf } from '../parts/cast';
  import Option from './Option.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    draft: Draft;
    gear: AliasGear[];
    /** For a player whose aliases may be on another device. */
    offersBackup: boolean;
  }

  const { draft, gear, offersBackup }: Props = $props();
  const text = t.alias.tabs;
  const group = $props.id();
  const cast = $derived(
    Object.entries(CAST).map(([id, outfit]) => ({
      name: t.alias.cast[id as keyof typeof CAST],
      layers: layersOf(outfit, gear),
    })),
  );

  const summary = (layers: AliasLayer[]) =>
    JSON.stringify(layers.map(({ source }) => source).filter(({ type }) => type !== 'drawing'));
  const worn = $derived(summary(draft.layers));
</script>

<div class="welcome">
  <Caption>{text.captions.cast}</Caption>
  {#if offersBackup}
    <Button label={t.backup.open} icon={FolderOpen} stacked onclick={() => exchange.pick()} />
    {#if !online.isLocked}
      <Button
        label={text.signIn}
        icon={LogIn}
        stacked
        onclick={() => navigation.replace({ room: 'online', view: 'return' })}
      />
    {/if}
  {/if}
</div>
<Tiles label={text.names.cast}>
  {#each cast as { name, layers } (name)}
    <Option {group} label={name} checked={worn === summary(layers)} onpick={() => draft.dress(layers, name)}>
      <Layers {layers} />
    </Option>
  {/each}
  <Option {group} label={text.blank} checked={worn === summary([])} onpick={() => draft.dress([])}>
    <span class="title">{text.blank}</span>
  </Option>
</Tiles>

<style>
  .welcome {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-right: 3px;
    font-size: min(1rem, 4.4vmin);
  }
  .welcome :global(p) {
    margin-right: auto;
  }
  .welcome :global(button[type]) {
    max-width: min(7em, 22vw);
    padding-inline: 3px;
    font-size: 0.9em;
  }
  span {
    font-size: min(1.1rem, 24px);
    text-align: center;
  }
</style>
