<!-- @component A pane with a gleam on it, which says the same in every setting: eyes pass, feet do not. -->
<script lang="ts">
  const { d }: { d: string } = $props();
</script>

<path {d} fill="#8fd3ea" fill-opacity="0.55" stroke-width="1.8" />
<path d="m-13-4 6-6m-6 11 2-2M9 4l4-4" stroke="white" stroke-width="1.8" />
