<!-- @component The wax seal whose number is the same on a bomb's envelope and on its note. -->
<script lang="ts">
  import { t } from '~/messages';

  const { seal }: { seal: number } = $props();
</script>

<svg viewBox="-32 -32 64 64" role="img" aria-label={t.duo.seal({ seal })}>
  <path
    d="M-3-29c9-3 12 3 19 5s6 8 10 13 1 10 2 16-5 9-8 14-10 4-15 8-10-1-16-2-8-6-13-10-1-10-4-15 3-9 4-15 8-6 12-10z"
    fill="var(--red)"
    stroke="var(--ink)"
    stroke-width="3"
    stroke-linejoin="round"
  />
  <circle r="20.5" fill="var(--red-dark)" />
  <text class="title" y="8" fill="white" font-size="23" text-anchor="middle">{seal}</text>
</svg>

<style>
  svg {
    flex: none;
    width: 3.9em;
    rotate: -8deg;
  }
</style>
