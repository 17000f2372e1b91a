<!-- @component A topic's title, made a little smaller if a word would not fit the nearest container. -->
<script lang="ts">
  const { title }: { title: string } = $props();

  /** Of the scripts in which a line may not end inside a run of letters. */
  const WORDS = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d#]+/gu;
  const letters = $derived(Math.max(...(title.match(WORDS) ?? []).map((word) => word.length), 1));
</script>

<span style:--letters={letters}>{title}</span>

<style>
  span {
    display: block;
    font-size: clamp(max(0.6em, 11px), 100cqw / (var(--letters) * 0.6), 1em);
    overflow-wrap: anywhere;
  }
</style>
