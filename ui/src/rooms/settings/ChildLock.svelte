<!-- @component Turns the lock for a child on and off. The backend enforces it. -->
<script lang="ts">
  import Button from '~/kit/Button.svelte';
  import { t } from '~/messages';
  import { online } from '~/state/online.svelte';
  import LockDialog from './LockDialog.svelte';
  import Padlock from './Padlock.svelte';

  const text = t.lock;
  let isAsking = $state(false);
</script>

<section class="paper">
  <h2>{text.title}</h2>
  <div>
    <Padlock isShut={online.isLocked} />
    <p role="status">{online.isLocked ? text.on : text.off}</p>
  </div>
  <Button label={online.isLocked ? text.turnOff : text.turnOn} onclick={() => (isAsking = true)} />
  <small>{text.strength}</small>
</section>

{#if isAsking}<LockDialog onclose={() => (isAsking = false)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
  }
  p {
    flex: 1 1 10rem;
  }
  small {
    color: var(--faded-ink);
  }
</style>
