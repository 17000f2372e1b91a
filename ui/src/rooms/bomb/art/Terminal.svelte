<!-- @component A numbered brass nut, 40 across and centred on the origin. -->
<script lang="ts">
  const { number, isDead = false }: { number: number; isDead?: boolean } = $props();
</script>

<g stroke="var(--ink)" stroke-width="2.5" stroke-linejoin="round">
  <path d="M-19 0l9.5-17h19L19 0 9.5 17h-19z" fill={isDead ? '#8d97ab' : 'var(--gold)'} />
  <path d="M19 0 9.5 17h-19L0 0z" fill="var(--ink)" fill-opacity="0.22" stroke="none" />
  <circle r="12.5" fill={isDead ? '#d5dae4' : 'var(--paper-light)'} stroke-width="2" />
  <text y="7" fill="var(--ink)" stroke="none" font-size="20" font-weight="700" text-anchor="middle">
    {number}
  </text>
</g>
