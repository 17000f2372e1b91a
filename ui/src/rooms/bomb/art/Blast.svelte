<!-- @component The explosion, over the whole of its positioned parent. -->
<script lang="ts">
  import { t } from '~/messages';

  function burst(spikes: number, radius: number): string {
    const corner = (index: number) => {
      const angle = (Math.PI * index) / spikes;
      const reach = radius * (index % 2 ? 0.6 : 0.86 + 0.07 * ((index * 7) % 5));
      return `${reach * Math.cos(angle)},${reach * Math.sin(angle) * 0.85}`;
    };
    return Array.from({ length: 2 * spikes }, (_, index) => corner(index)).join(' ');
  }

  const PUFFS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
</script>

<div aria-hidden="true">
  <svg viewBox="-200 -180 400 360" stroke="var(--ink)" stroke-width="5" stroke-linejoin="round">
    {#each PUFFS as puff (puff)}
      <circle cx="138" r={46 + ((puff * 11) % 20)} fill="var(--faded-ink)" transform="rotate({puff * 40})" />
    {/each}
    <polygon points={burst(13, 215)} fill="var(--red)" />
    <polygon points={burst(11, 165)} fill="var(--gold)" />
    <polygon points={burst(9, 120)} fill="var(--paper-light)" stroke="none" />
    <text class="title" y="26" transform="rotate(-9)">{t.bomb.words.exploded}</text>
  </svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: #15131a99;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    animation: blow 420ms cubic-bezier(0.2, 1.6, 0.5, 1);
  }
  text {
    fill: var(--red);
    font-size: 82px;
    paint-order: stroke;
    stroke-width: 12;
    text-anchor: middle;
  }
  @keyframes blow {
    from {
      scale: 0.1;
      rotate: 20deg;
    }
  }
</style>
