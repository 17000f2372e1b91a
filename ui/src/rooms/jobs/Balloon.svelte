<!-- @component Speech. It takes its own room above the figures, so that no length of text can cover one. -->
<script lang="ts">
  const { name, text, isRight, isLoud }: { name: string; text: string; isRight: boolean; isLoud: boolean } =
    $props();
</script>

<p class={{ isRight, isLoud }}><bdi class="title">{name}</bdi> {text}</p>

<style>
  p {
    width: fit-content;
    min-width: 58%;
    max-width: min(100%, max(75%, 32rem));
    padding: 0.35em 0.8em 0.45em;
    border: var(--outline);
    border-radius: 22px;
    background: white;
    color: var(--ink);
    font-weight: 700;
    line-height: 1.2;
  }
  .isRight {
    margin-left: auto;
  }
  .isLoud {
    border-radius: 2px;
    box-shadow: 4px 3px 0 var(--red);
  }
  bdi {
    display: block;
    color: var(--teal-dark);
  }
</style>
