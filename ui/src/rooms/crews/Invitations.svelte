<!-- @component Where a leader makes invitations, and withdraws those that are open. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Ticket from '@lucide/svelte/icons/ticket';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Crew, CrewTicket } from '~/bindings';
  import Button from '~/kit/Button.svelte';
  import Caption from '~/kit/Caption.svelte';
  import Dialog from '~/kit/Dialog.svelte';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import TicketSheet from './TicketSheet.svelte';

  const { crew, onclose }: { crew: Crew; onclose: () => void } = $props();
  const text = t.crews.invite;
  const USUAL_CLASS = 30;
  const FEWEST_SEATS = 2;
  let seats = $state(untrack(() => Math.min(USUAL_CLASS, crew.freeSeats)));
  let ticket = $state.raw<CrewTicket>();

  async function issue(seats: number, id: string | null = null) {
    ticket = await call('crews.invite', { crew: crew.id, id, seats });
  }
</script>

{#if ticket}
  <TicketSheet {ticket} {onclose} />
{:else}
  <Dialog title={text.title} {onclose}>
    {#if crew.freeSeats > 0}
      <Button label={text.one} icon={Ticket} tone="gold" once onclick={() => issue(1)} />
    {:else}
      <Caption>{text.full}</Caption>
    {/if}
    {#if crew.freeSeats >= FEWEST_SEATS}
      <section class="class">
        <p>{text.classLine}</p>
        <div class="row">
          <Button
            label={text.fewer}
            icon={Minus}
            compact
            disabled={seats <= FEWEST_SEATS}
            onclick={() => seats--}
          />
          <output class="title">{text.seats({ seats })}</output>
          <Button
            label={text.more}
            icon={Plus}
            compact
            disabled={seats >= crew.freeSeats}
            onclick={() => seats++}
          />
        </div>
        <Button label={text.class} icon={GraduationCap} once onclick={() => issue(seats)} />
      </section>
    {/if}
    <Loaded load={() => call('crews.invitations', crew.id)}>
      {#snippet children(invitations, reload)}
        {#if invitations.length > 0}
          <h3>{text.open}</h3>
          <ul>
            {#each invitations as { id, seats, seatsLeft, expiresAt } (id)}
              <li>
                <p>
                  <b>{text.seatsLeft({ left: seatsLeft, seats })}</b><br />{text.until({ at: expiresAt })}
                </p>
                <Button label={text.renew} icon={RefreshCw} stacked once onclick={() => issue(seats, id)} />
                <Button
                  label={text.withdraw}
                  icon={X}
                  stacked
                  once
                  onclick={() => call('crews.withdraw', { crew: crew.id, id }).then(reload)}
                />
              </li>
            {/each}
          </ul>
        {/if}
      {/snippet}
    </Loaded>
  </Dialog>
{/if}

<style>
  .class {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 10px 14px 14px 12px;
    border: var(--outline);
    background: var(--paper-dark);
  }
  output {
    min-width: 4.2em;
    font-size: 1.6rem;
    text-align: center;
  }
  h3 {
    font-size: 1.3rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 0;
    border-top: 2px dashed;
  }
  li p {
    flex: 1 1 6rem;
  }
</style>
