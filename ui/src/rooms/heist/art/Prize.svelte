<!-- @component A prize on a low plinth. -->
<script lang="ts">
  const { kind, isTaken = false }: { kind: number; isTaken?: boolean } = $props();
  const prize = $derived(kind % 5);
</script>

{#if !isTaken}<circle r="19" fill="var(--caption)" stroke="none" opacity="0.6" />{/if}
<path d="M-12 6v7q12 7 24 0V6z" fill="var(--paper-light)" stroke-width="1.8" />
<ellipse cy="6" rx="12" ry="5" fill="#6b4f7d" stroke-width="1.8" />
{#if isTaken}
  <path d="m-5 3 9-1 1 6-9 1z" fill="white" stroke-width="1" />
{:else}
  <g fill="var(--gold)" stroke-width="1.8">
    {#if prize === 0}
      <path d="M-12-17q12 4 24 0Q14 2 0 7-14 2-12-17z" />
      <path
        d="M-8-8q3-3 6 0-3 2-6 0zm10 0q3-3 6 0-3 2-6 0zM-4 0q4 3 8 0z"
        fill="var(--ink)"
        stroke-width="1.1"
      />
    {:else if prize === 1}
      <path d="m-10 5-3-18 7 7 6-11 6 11 7-7-3 18q-10 3-20 0z" />
      <path d="M-6 1h0m6 0h0m6 0h0" stroke="var(--teal-dark)" stroke-width="3.5" />
    {:else if prize === 2}
      <path d="M-8-13q-9 0-1 9M8-13q9 0 1 9" fill="none" />
      <path d="M-6 7v-2l4-3q-9-4-7-18H9Q11-2 2 2l4 3v2z" />
      <path d="M-5-12q0 6 2 8" fill="none" stroke="var(--paper-light)" />
    {:else if prize === 3}
      <path d="M-7 7q-3-10 3-14-5-3-3-13l5 4h4l5-4Q9-10 4-7q4 3 4 9 5 0 4-6 4 11-5 11z" />
      <path d="M-3-12h0m6 0h0M-4-6h8" stroke-width="2" />
    {:else}
      <path d="M0-18C9-18 15 7 0 7S-9-18 0-18z" />
      <path d="m-9-4 4-3 5 4 5-4 4 3" fill="none" stroke="var(--teal-dark)" />
    {/if}
  </g>
  <path d="M14-21q0 5 5 5-5 0-5 5 0-5-5-5 5 0 5-5z" fill="white" stroke-width="1" />
{/if}
