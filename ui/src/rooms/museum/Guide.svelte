<!-- @component Whoever is speaking, and their balloon. -->
<script lang="ts">
  import { headUrl, type Person } from './people';

  const { person, name, line }: { person: Person; name: string; line: string } = $props();
</script>

<div>
  <img src={headUrl(person)} alt="" draggable="false" />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <p role="status" tabindex="0"><bdi class="title">{name}</bdi> {line}</p>
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    width: 100%;
    max-width: 44rem;
    min-height: 0;
    margin: 0 auto;
  }
  img {
    flex: none;
    align-self: end;
    width: calc(1.3 * var(--touch));
    border: var(--outline);
    border-radius: 50%;
    background: var(--caption);
    aspect-ratio: 1;
  }
  p {
    flex: 1;
    min-width: 0;
    padding: 0.3em 0.8em 0.4em;
    overflow: hidden auto;
    border: var(--outline);
    border-radius: 1.1em 1.1em 1.1em 0;
    background: white;
    color: var(--ink);
    font-size: 0.95rem;
    font-weight: 700;
    line-height: 1.2;
  }
  bdi {
    display: block;
    color: var(--teal-dark);
  }
  @media (orientation: landscape) {
    div {
      flex-direction: column-reverse;
    }
    img {
      align-self: start;
    }
    p {
      flex: 0 1 auto;
    }
  }
</style>
