<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { navigation } from '~/shell/navigation.svelte';
  import { hasRoom } from '~/shell/rooms';
</script>

<main class="row">
  <h1>{t.shell.title}</h1>
  {#each Object.entries(t.shell.rooms) as [room, { name }] (room)}
    {#if hasRoom(room)}<Button label={name} onclick={() => navigation.go({ room })} />{/if}
  {/each}
</main>
