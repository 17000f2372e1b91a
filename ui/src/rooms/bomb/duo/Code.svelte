<!-- @component A note's code, to be read aloud. A long one breaks between its groups. -->
<script lang="ts">
  const { code }: { code: string } = $props();
  const SHORT = 9;
</script>

<p class={['code', { isLong: code.length > SHORT }]}>{code}</p>

<style>
  p {
    font-size: min(1.9rem, 8vw);
    font-weight: 700;
    letter-spacing: 0.07em;
    line-height: 1.15;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
  .isLong {
    font-size: 0.95rem;
  }
</style>
