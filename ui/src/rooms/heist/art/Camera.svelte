<script lang="ts">
  const { degrees }: { degrees: number } = $props();
</script>

<circle r="10" fill="var(--faded-ink)" />
<g transform="rotate({degrees})" stroke-width="1.8">
  <path d="m9-4 8-4V8L9 4z" fill="var(--ink)" />
  <rect x="-13" y="-7.5" width="24" height="15" rx="3" fill="#dfe3ea" />
  <path d="M-1-3h8M-1 3h8" stroke-width="1.2" />
  <circle cx="-7" r="2.8" fill="var(--red)" stroke-width="1" />
  <path d="M18-6V6" stroke="#a9d6e0" stroke-width="2" />
</g>
