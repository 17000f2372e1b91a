<!-- @component Shows that the solver is still at work. It cannot know how much is left. -->
<script lang="ts">
  import { t } from '~/messages';
</script>

<div role="progressbar" aria-label={t.heist.searching}><span></span></div>

<style>
  div {
    position: absolute;
    inset: auto 0 0;
    height: 14px;
    overflow: clip;
    border-top: var(--outline);
    background: var(--paper-light);
  }
  span {
    position: absolute;
    inset: 0 0 0 -28px;
    background: repeating-linear-gradient(90deg, var(--gold) 0 18px, var(--ink) 18px 28px);
    animation: crawl 500ms linear infinite;
  }
  @keyframes crawl {
    to {
      translate: 28px;
    }
  }
</style>
