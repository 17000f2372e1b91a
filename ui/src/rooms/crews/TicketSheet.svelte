<!-- @component A new invitation: a code to write on the board, a link and its QR code. -->
<script lang="ts">
  import type { CrewTicket } from '~/bindings';
  import TextOffer from '~/files/share/TextOffer.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import { isShort } from '~/kit/short-screen';
  import { details, t } from '~/messages';

  const { ticket, onclose }: { ticket: CrewTicket; onclose: () => void } = $props();
  const text = t.crews.invite;
  const { seatsLeft, expiresAt } = $derived(ticket.invitation);
</script>

<Dialog title={text.ticket} tone="gold" wide={isShort.current} {onclose}>
  <div class={['halves', { isShort: isShort.current }]}>
    <div class="ticket">
      <p class="title">{text.admits({ seats: seatsLeft })}</p>
      <code>{ticket.code}</code>
      <p>{details(text.until({ at: expiresAt }), text.shownOnce)}</p>
    </div>
    <TextOffer way="link" value={ticket.link} hasQr />
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 14px;
  }
  .isShort {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
  .ticket {
    display: grid;
    gap: 4px;
    padding: 14px;
    border: var(--outline);
    outline: 2px dashed var(--ink);
    outline-offset: -9px;
    background: var(--caption);
    text-align: center;
    rotate: -1deg;
    container-type: inline-size;
  }
  .title {
    font-size: 1.4rem;
  }
  code {
    font: 700 10.5cqw var(--text-font);
    -webkit-user-select: all;
    user-select: all;
  }
</style>
