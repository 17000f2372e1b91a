<!-- @component A rubber stamp that comes down on the end of its positioned parent. -->
<script lang="ts">
  import { t } from '~/messages';
</script>

<strong class="title">{t.bomb.words.lie}</strong>

<style>
  strong {
    position: absolute;
    top: 50%;
    right: 0.1em;
    z-index: 1;
    padding: 0 0.25em;
    border: 0.18em double var(--red-dark);
    border-radius: 0.2em;
    background: #fbf5e6d9;
    color: var(--red-dark);
    font-size: 1.7em;
    line-height: 1.1;
    rotate: -12deg;
    translate: 0 -50%;
    animation: stamp 240ms 400ms ease-in backwards;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 4;
    }
  }
</style>
