<!-- @component The thief and his partner: now, ahead, and as the ghosts of another run. -->
<script lang="ts">
  import type { HeistCell, HeistGhost, HeistView } from '~/bindings';
  import type { Session } from '~/play/session.svelte';
  import { player } from '~/state/player.svelte';
  import type { BurglarProps } from './art/Burglar.svelte';
  import Partner from './art/Partner.svelte';
  import Thief from './art/Thief.svelte';
  import { crewOf, type Member } from './crew';
  import { Triumph } from './triumph.svelte';
  import Piece from './Piece.svelte';
  import { isSame, type Plan } from './plan';

  interface Props {
    session: Session<'heist'>;
    plan: Plan;
    ahead?: HeistView;
    ghost?: HeistGhost;
  }

  const { session, plan, ahead, ghost }: Props = $props();
  const { view } = $derived(session);
  const { portrait } = $derived(player.current);

  const triumph = new Triumph(() => session);
  const crew = $derived(crewOf(view));
  const isPair = $derived(Boolean(view.pair?.waiting));
  const isPartnersTurn = $derived(view.pair?.isPartnersTurn);
  const isCrowded = $derived(isSame(view.pair?.waiting, view.thief));
  const hasPass = $derived(
    session.scene.pass && !view.taken.some((cell) => isSame(session.scene.pass, cell)),
  );
  const aloft = $derived(triumph.isOn ? session.scene.look.prize : undefined);
  /** Where the first of two got out, so that he is seen to take his last step. */
  let exit = $state.raw<HeistCell>();

  $effect(() =>
    session.onUpdate(({ events }) => (exit = events.find((event) => event.is === 'left')?.at ?? exit)),
  );

  // The prize is not the next thief's to show off.
  $effect(() => {
    void isPartnersTurn;
    triumph.end();
  });

  function poseOf({ hasTurn, isHidden }: Member): BurglarProps['pose'] {
    if (view.caught && hasTurn !== Boolean(view.caught.waiting)) return 'caught';
    return isHidden ? 'peek' : 'sneak';
  }
</script>

{#snippet figure(name: Member['name'], face: typeof portrait | null, body: BurglarProps = {})}
  {#if name === 'partner'}<Partner {...body} />{:else}<Thief portrait={face} {...body} />{/if}
{/snippet}

{#each crew as member, index (member.name)}
  {const { name, hasTurn } = $derived(member)}
  {const rival = $derived(ghost?.[name === 'thief' ? 'cells' : 'partner'][view.tick])}
  {#if rival}
    <Piece name={name === 'thief' ? 'ghost' : 'ghost-partner'} square={plan.squareOf(rival)}>
      <g opacity="0.55">{@render figure(name, null)}</g>
    </Piece>
  {/if}

  {const then = $derived(ahead && crewOf(ahead)[index]?.at)}
  {#if then && !isSame(member.at, then)}
    <Piece name="{name}-ahead" square={plan.squareOf(then)} isFaint>{@render figure(name, portrait)}</Piece>
  {/if}

  {const at = $derived(member.at ?? exit)}
  {#if at}
    <Piece {name} square={plan.squareOf(at)}>
      <g
        class={['thief', { isGone: !member.at || session.status.is === 'won' }]}
        style:translate={isCrowded ? `${index * 18 - 9}px` : undefined}
      >
        {#if isPair && hasTurn}
          <ellipse cy="14" rx="18" ry="8" fill="var(--teal-light)" stroke-width="2.5" />
        {/if}
        <g class={{ isWaiting: !hasTurn }}>
          {@render figure(name, portrait, {
            pose: poseOf(member),
            ...(hasTurn && { haul: view.haul, keys: view.keys, hasPass, aloft }),
          })}
        </g>
        {#if isPair && hasTurn && !aloft && !session.isOver}
          <path class="turn" d="M-9-48H9L0-36z" fill="var(--teal-light)" stroke-width="2.5" />
        {/if}
      </g>
    </Piece>
  {/if}
{/each}

<style>
  .thief {
    transition: scale 150ms;
  }
  .isGone {
    scale: 0;
    transition-delay: 180ms;
  }
  .isWaiting {
    scale: 0.85;
  }
</style>
