<!-- @component All that can be done with one alias. -->
<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import Signature from '@lucide/svelte/icons/signature';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Mask from '@lucide/svelte/icons/venetian-mask';
  import type { AliasCard } from '~/bindings';
  import { ALIAS_NAME_CHARS } from '~/bindings/constants';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Portrait from '~/kit/Portrait.svelte';
  import RenameDialog from '~/kit/RenameDialog.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import Reputation from '~/shared/Reputation.svelte';
  import { savePoster } from '~/shared/poster';
  import { duplicate, playAs, remove, rename } from './profiles';

  interface Props {
    card: AliasCard;
    /** The last alias cannot be deleted. */
    isAlone: boolean;
    onpick: (id: string) => void;
  }

  const { card, isAlone, onpick }: Props = $props();
  const text = t.alias.profiles;
  let asks = $state<'name' | 'delete'>();
  const onclose = () => (asks = undefined);

  function edit() {
    // So that Back finds the same alias picked out.
    navigation.replace({ room: 'alias', id: card.id });
    navigation.go({ room: 'alias', view: 'creator', id: card.id });
  }
</script>

<div class="main">
  {#if !card.current}<Button label={text.playAs} icon={Mask} tone="gold" onclick={() => playAs(card)} />{/if}
  <Button label={text.edit} icon={Brush} tone={card.current ? 'gold' : 'paper'} onclick={edit} />
</div>
<div class="more">
  <Button label={t.shell.rename} icon={Signature} stacked onclick={() => (asks = 'name')} />
  <Button
    label={text.duplicate}
    icon={Copy}
    once
    stacked
    disabled={!card.portrait}
    onclick={async () => onpick(await duplicate(card))}
  />
  <Button
    label={text.share}
    icon={Share}
    stacked
    disabled={!card.portrait}
    onclick={() => exchange.share(call('alias.export', card.id))}
  />
  <Button label={t.alias.poster.save} icon={Download} stacked onclick={() => savePoster(card)} />
  <Button
    label={text.delete}
    icon={Trash}
    stacked
    tone="red"
    disabled={isAlone}
    onclick={() => (asks = 'delete')}
  />
</div>

{#if asks === 'name'}
  <RenameDialog
    name={card.name}
    maxlength={ALIAS_NAME_CHARS}
    onrename={(name) => rename(card, name)}
    {onclose}
  />
{:else if asks === 'delete'}
  <Dialog title={text.deleteTitle} tone="red" {onclose}>
    <div class="row">
      <Portrait svg={card.portrait} size="calc(var(--touch) * 2)" framed /><Reputation of={card} />
    </div>
    <p>{text.deleteWarning({ name: localise(card.name) })}</p>
    {#snippet actions()}
      <Button label={t.shell.cancel} autofocus onclick={onclose} />
      <Button label={text.delete} tone="red" onclick={() => (onclose(), remove(card))} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .main,
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 7px;
  }
  .more {
    margin-top: 10px;
  }
  .main :global(button),
  .more :global(button) {
    flex: 1 1 auto;
  }
  /* Or Delete would have a whole row to itself. */
  @media (max-width: 380px) {
    .more :global(button) {
      flex-basis: 30%;
    }
  }
</style>
