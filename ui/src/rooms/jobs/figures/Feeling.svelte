<!-- @component The strokes that a comic draws round a head to show a mood. The neck is at the origin. -->
<script lang="ts">
  import type { StoryMood } from '~/bindings';

  const { mood }: { mood: StoryMood } = $props();
</script>

<g stroke-width="1.8">
  {#if mood === 'glad'}
    <path
      d="M44-80q1 9 9 10-8 1-9 10-1-9-9-10 8-1 9-10zM-46-72q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7z"
      fill="var(--caption)"
    />
  {:else if mood === 'sad'}
    <path d="M-41-66q-11 14-4 17 8 2 4-17zM-48-46q-9 9-4 12 7 2 4-12z" fill="#8fd3e8" />
  {:else if mood === 'angry'}
    <path
      d="M36-84q3 7 10 5M52-73q-7 2-5 9M41-60q-2-7-9-5M27-70q7-2 5-9"
      stroke="#ff6a5a"
      stroke-width="3.5"
    />
  {:else if mood === 'shocked'}
    <path
      d="M32-74l7-16 5 4zM38-64l15-11 3 6zM40-53l17-2v6zM-37-72l-13-12-3 6zM-42-60l-16-4v6z"
      fill="var(--caption)"
    />
  {/if}
</g>
