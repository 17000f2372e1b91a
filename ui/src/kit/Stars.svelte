<!-- @component Stars, won and still to win. A won one is solid and the others hollow, not only another colour. -->
<script lang="ts">
  import { t } from '~/messages';

  /** The size is in pixels on a phone. */
  const { stars, size = 20 }: { stars: readonly boolean[]; size?: number } = $props();
</script>

<span
  role="img"
  style:--size={size}
  aria-label={t.shell.stars({ won: stars.filter(Boolean).length, of: stars.length })}
>
  {#each stars as isWon, index (index)}
    <svg viewBox="0 0 24 24" class={{ isWon }}>
      <path d="m12 2 3 6.4 7 .9-5.1 4.9 1.3 7L12 17.8 5.8 21.2l1.3-7L2 9.3l7-.9z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    vertical-align: middle;
  }
  svg {
    width: calc(var(--size) * var(--touch) / 48);
    height: calc(var(--size) * var(--touch) / 48);
    fill: none;
    opacity: 0.45;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .isWon {
    fill: var(--gold);
    opacity: 1;
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
