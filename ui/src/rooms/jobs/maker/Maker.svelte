<!-- @component The job maker: one draft, or without an id, the list of them. -->
<script lang="ts">
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Blueprints from '~/play/blueprints/Blueprints.svelte';
  import OpenBlueprint from '~/play/blueprints/OpenBlueprint.svelte';
  import { help } from './help';
  import MakerScreen from './MakerScreen.svelte';

  const { id }: { id?: string } = $props();
</script>

{#if id}
  <OpenBlueprint rules="maker" {id}>
    {#snippet children(session, name)}<MakerScreen {session} {id} {name} />{/snippet}
  </OpenBlueprint>
{:else}
  <Blueprints subject="job" {help} words={t.maker.list} oncreate={(name) => call('maker.create', name)} />
{/if}
