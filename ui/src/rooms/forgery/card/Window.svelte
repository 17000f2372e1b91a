<!-- @component A leaded window with this many panes, most of them still unlit. -->
<script lang="ts">
  const { columns, rows }: { columns: number; rows: number } = $props();

  const TINTS = ['#e5483f', '#43b95f', '#3f7fe8'];
  const FAN = [
    'M0 24h-20a20 20 0 0 1 10-17.3z',
    'M0 24-10 6.7a20 20 0 0 1 20 0z',
    'M0 24 10 6.7a20 20 0 0 1 10 17.3z',
  ];

  const [wide, tall] = $derived([40 / columns, 28 / rows]);
</script>

<svg viewBox="-40 0 80 60" aria-hidden="true">
  <g stroke="var(--ink)" stroke-width="1.4" stroke-linejoin="round">
    <path d="M-23.5 53V24a23.5 22.5 0 0 1 47 0v29z" fill="var(--paper-dark)" />
    {#each FAN as d, index (d)}<path {d} fill={TINTS[(index + rows) % 3]} />{/each}
    {#each { length: columns * rows }, pane}
      {const [column, row] = $derived([pane % columns, Math.floor(pane / columns)])}
      <rect
        x={column * wide - 20}
        y={24 + row * tall}
        width={wide}
        height={tall}
        fill={(column + row) % 2 ? '#8794b5' : '#a9b5d1'}
      />
    {/each}
    <path d="M-7 24a7 7 0 0 1 14 0z" fill="var(--paper-light)" />
    <path d="M-27 52h54v5h-54z" fill="var(--paper)" />
  </g>
  <path d="m-16 40 9-12m-7 17 12-16" stroke="white" stroke-linecap="round" opacity="0.7" />
</svg>
