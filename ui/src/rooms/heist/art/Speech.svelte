<!-- @component A sign or two in a bubble, whose tail points down and to the left. -->
<script lang="ts">
  const { text, isLoud }: { text: string; isLoud: boolean } = $props();
</script>

<g class="speech">
  <path d="M-7 6A9.5 9.5 0 1 1-2 9l-7 3z" fill={isLoud ? 'var(--red)' : 'var(--paper-light)'} />
  <text
    class="title"
    y="5.5"
    font-size="16"
    text-anchor="middle"
    stroke="none"
    fill={isLoud ? 'white' : 'var(--ink)'}
  >
    {text}
  </text>
</g>

<style>
  .speech {
    animation: pop 200ms cubic-bezier(0.2, 1.8, 0.5, 1);
  }
  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
