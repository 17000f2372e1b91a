<!-- @component Something that hangs on a wall's face. Frames are wood, since only loot is gold. -->
<script lang="ts">
  const { kind }: { kind: number } = $props();
  const picture = $derived(kind % 6);
  const WOOD = '#b98a5a';
</script>

<g transform="translate(0 3.5)" stroke-width="1.2">
  {#if picture === 0}
    <path d="M-14-9h28V9h-28z" fill={WOOD} />
    <path d="M-11-6h22V6h-22z" fill="#a9d6e0" />
    <path d="m-11 6 7-9 5 6 3-3 7 6z" fill="var(--night-light)" stroke="none" />
    <circle cx="6" cy="-3" r="1.7" fill="white" stroke="none" />
  {:else if picture === 1}
    <ellipse rx="8.5" ry="10" fill={WOOD} />
    <ellipse rx="6" ry="7.5" fill="var(--night)" />
    <path d="M-4 6q4-8 8 0z" fill="var(--paper)" stroke="none" />
    <circle cy="-2" r="2.6" fill="#e9c39c" stroke="none" />
  {:else if picture === 2}
    <path d="M-11-9h22V9h-22z" fill="var(--paper-light)" />
    <path d="M-11-9h9V2h-9z" fill="#5d7fc4" />
    <path d="M5 2h6v7H5z" fill="#d98f7a" />
    <path d="M-2-9V9m0-7h13" />
  {:else if picture === 3}
    <path d="M-15-8h30V8h-30z" fill={WOOD} />
    <path d="M-12-5h24V5h-24z" fill="var(--paper)" />
    <path d="M-12 5V2q3-3 6 0t6 0 6 0 6 0v3z" fill="#5d7fc4" stroke="none" />
    <path d="M1 1v-5l4 5z" fill="var(--ink)" stroke="none" />
  {:else if picture === 4}
    <path d="M-9-10H9v20H-9z" fill="var(--paper-dark)" />
    <path d="M-6-7H6V7H-6z" fill="#6b4f7d" />
    <path d="M-2 6-3 1h6L2 6z" fill="var(--teal-light)" stroke="none" />
    <path d="M-3-2h0M0-4h0m3 2h0" stroke="#f3c9d0" stroke-width="3" />
  {:else}
    <path d="M-4-3-11 11h22L4-3z" fill="var(--paper-light)" stroke="none" opacity="0.25" />
    <path d="M-3-9h6l3 7H-6z" fill="var(--paper-light)" />
  {/if}
</g>
