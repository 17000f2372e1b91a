<!-- @component A showpiece on its plinth, to name, and to keep or share. However it is left, the name is saved. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Share from '@lucide/svelte/icons/share-2';
  import { untrack } from 'svelte';
  import type { ShadowDesign } from '~/bindings';
  import { exchange } from '~/files/exchange.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { notices } from '~/kit/notices.svelte';
  import TextField from '~/kit/TextField.svelte';
  import { localise, t } from '~/messages';
  import { call } from '~/platform';
  import { navigation } from '~/state/navigation.svelte';
  import DesignStill from '../DesignStill.svelte';

  interface Props {
    id: string;
    design: ShadowDesign;
    name: string;
    onclose: () => void;
  }

  let { id, design, name = $bindable(), onclose }: Props = $props();
  const text = t.forgery.showpiece;
  const form = $props.id();
  let typed = $state(untrack(() => name));

  async function saveName() {
    if (typed.trim()) name = await call('forgery.rename', { id, name: typed });
  }

  async function keep(event: SubmitEvent) {
    event.preventDefault();
    await saveName();
    notices.show({ text: text.kept({ name: localise(name) }) });
    navigation.leave();
  }

  const share = () => exchange.share(saveName().then(() => call('forgery.share', id)));
</script>

<Dialog title={text.unveiled} tone="gold" onclose={() => saveName().finally(onclose)}>
  <div class="show">
    <figure>
      <div class="piece"><DesignStill {design} /></div>
      <figcaption><bdi>{localise(typed.trim() || name)}</bdi></figcaption>
    </figure>
    <form id={form} onsubmit={keep}>
      <TextField
        label={text.name}
        onfocus={({ currentTarget }) => currentTarget.select()}
        bind:value={typed}
      />
    </form>
  </div>
  {#snippet actions()}
    <Button label={text.share} icon={Share} onclick={share} />
    <Button label={text.keep} icon={Check} type="submit" {form} tone="gold" autofocus />
  {/snippet}
</Dialog>

<style>
  .show {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 12px;
  }
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    justify-items: center;
    height: min(20rem, 44vh);
    padding-top: 14px;
    overflow: hidden;
    border: var(--outline);
    background:
      radial-gradient(circle, transparent 35%, var(--night) 85%),
      repeating-conic-gradient(var(--caption) 0 12deg, var(--gold) 0 24deg);
  }
  .piece {
    width: 80%;
    margin-bottom: -6px;
    z-index: 1;
    animation: arrive 420ms cubic-bezier(0.2, 1.6, 0.5, 1);
  }
  figcaption {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-content: center;
    width: 76%;
    padding: 16px 8px 8px;
    border: var(--outline);
    border-bottom: 0;
    background: linear-gradient(#b9773c 8px, var(--ink) 0 10px, #80452e 0);
  }
  bdi {
    padding: 0 10px;
    overflow: hidden;
    border: 2px solid var(--ink);
    background: var(--gold);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-height: 500px) {
    .show {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @keyframes arrive {
    from {
      translate: 0 -40%;
      opacity: 0;
    }
  }
</style>
