<!-- @component Inside: who the player is here, and the doors to the other online rooms. -->
<script lang="ts">
  import IdCard from '@lucide/svelte/icons/id-card';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { onMount } from 'svelte';
  import type { OnlineStatus } from '~/bindings';
  import TextOffer from '~/files/share/TextOffer.svelte';
  import Button from '~/kit/Button.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Screen from '~/kit/Screen.svelte';
  import { t } from '~/messages';
  import SyncStatus from '~/play/online/SyncStatus.svelte';
  import RoomPanel from '~/shared/RoomPanel.svelte';
  import { navigation } from '~/state/navigation.svelte';
  import { account } from './account.svelte';
  import AliasNote from './AliasNote.svelte';
  import crews from './crews.svg';
  import gallery from './gallery.svg';
  import MemberCard from './MemberCard.svelte';
  import Trouble from './Trouble.svelte';

  const { status }: { status: OnlineStatus } = $props();
  const text = t.online.hub;
  let isInviting = $state(false);

  onMount(() => void account.load());
</script>

<Screen title={t.shell.rooms.online.name} scrolls>
  <div class="hub">
    <MemberCard {status}>
      <Button
        label={text.account}
        icon={IdCard}
        onclick={() => navigation.go({ room: 'online', view: 'account' })}
      />
      <Button label={text.invite} icon={UserPlus} onclick={() => (isInviting = true)} />
    </MemberCard>
    <Trouble />
    <AliasNote {status} />
    <ul>
      <li><RoomPanel room="gallery" cover={gallery} /></li>
      <li><RoomPanel room="crews" cover={crews} /></li>
    </ul>
    <SyncStatus />
  </div>
</Screen>

{#if isInviting}
  <Dialog title={text.invite} onclose={() => (isInviting = false)}>
    <TextOffer way="link" value={status.link} hasQr />
    <p>{text.inviteLine}</p>
  </Dialog>
{/if}

<style>
  .hub {
    display: flex;
    flex-direction: column;
    gap: 14px;
    max-width: 64rem;
    min-height: 100%;
    margin: 0 auto;
    padding-bottom: 6px;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 14px;
    color: var(--ink);
  }
  li {
    box-shadow: var(--shadow);
    rotate: -0.6deg;
  }
  li + li {
    rotate: 0.5deg;
  }
  @media (orientation: portrait) and (min-height: 720px) {
    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
