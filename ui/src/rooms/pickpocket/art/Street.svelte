<!-- @component The street behind the mark. Each layer is a repeating strip that slides as a whole. -->
<script lang="ts">
  const { distance }: { distance: number } = $props();

  const TILE = 600;
  const TILES = [0, 1, 2, 3];
  const houses = [
    { x: 0, top: 70, wall: '#5b4560', awning: 'var(--teal)', roof: 'l20-26h110l20 26' },
    { x: 150, top: 100, wall: '#34506b', awning: '#b0642c', roof: 'h25v-16h25v-16h50v16h25v16h25' },
    { x: 300, top: 56, wall: '#6b4a42', awning: '#5a6fa8', roof: 'h20v-22h18v22h112' },
    { x: 450, top: 112, wall: '#3c5a5a', awning: '#8b4a9a', roof: 'l75-42 75 42' },
  ];

  const slide = (speed: number) =>
    `translateX(${(-((distance * speed) % TILE) / TILE / TILES.length) * 100}%)`;
</script>

<div class="street" aria-hidden="true">
  <svg class="moon" viewBox="0 0 60 60">
    <circle cx="30" cy="30" r="27" fill="var(--paper)" stroke="var(--ink)" stroke-width="3" />
    <path d="M20 20h.1M38 38h.1M22 42h.1" stroke="#d6c8a8" stroke-width="9" stroke-linecap="round" />
  </svg>
  <svg class="strip" viewBox="0 0 2400 300" style:transform={slide(0.3)}>
    {#each TILES as tile (tile)}
      <path
        d="M{tile *
          TILE} 300V70h50V40h44v50h40V56l22-44 22 44v30h56V50h60v26q34-64 68 0v14h50V30h16V10h8v20h30v50h60V54h74V300z"
        fill="#2b3a5e"
      />
    {/each}
  </svg>
  <svg
    class="strip"
    viewBox="0 0 2400 300"
    stroke="var(--ink)"
    stroke-width="3"
    stroke-linejoin="round"
    style:transform={slide(1)}
  >
    {#each TILES as tile (tile)}
      <g transform="translate({tile * TILE})">
        {#each houses as { x, top, wall, awning, roof }, house (x)}
          <g transform="translate({x})">
            <path d="M0 300V{top}{roof}V300z" fill={wall} />
            <path d="M0 {top}h150v7H0z" fill="#ffffff22" />
            {#each top < 90 ? [top + 18, top + 68] : [top + 20] as y, floor (y)}
              {#each [18, 63, 108] as left, column (left)}
                <path
                  d="M{left} {y + 34}v-24q12-16 24 0v24zm12 0v-32m-12 17h24"
                  fill={(house + floor * 2 + column) % 3 ? '#1f2a44' : '#f3d58a'}
                />
              {/each}
            {/each}
            <path d="M12 210h82v56H12zm41 0v56" fill="#e3c27c" />
            <path d="M20 256l22-30m-8 32l12-16" stroke="#fff6d6" />
            <path d="M106 282v-68h32v68zm7-60h18v24h-18z" fill="#2c2a38" />
            <path d="M12 186h126l8 26H4z" fill="#d9cdb4" />
            <path
              d="M12 186h18l-6 26H4zm36 0h18l-1 26H45zm36 0h18l3 26H85zm36 0h18l8 26h-20z"
              fill={awning}
            />
          </g>
        {/each}
        <path d="M0 280h600v22H0z" fill="#4a4c60" />
        {#each [150, 450] as x (x)}
          <g transform="translate({x})">
            <circle cy="150" r="34" fill="#f3d58a" opacity="0.25" stroke="none" />
            <path d="M-8 292l5-30v-96h6v96l5 30zM-15 138l15-13 15 13z" fill="var(--ink)" />
            <path d="M-13 138h26l-5 26H-8z" fill="#fff0b8" />
          </g>
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  .street {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    background:
      radial-gradient(#ffffff14 28%, transparent 32%) 0 0 / 8px 8px,
      var(--night);
  }

  .moon {
    position: absolute;
    top: 5%;
    right: 8%;
    height: min(22cqh, 18cqw);
  }

  .strip {
    position: absolute;
    bottom: 0;
    left: 0;
    width: max(min(800cqh, 760cqw), 134cqw);
    max-width: none;
    will-change: transform;
  }
</style>
