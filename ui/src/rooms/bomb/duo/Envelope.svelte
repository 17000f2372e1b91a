<!-- @component The note's envelope, which the defuser sees while the lid is shut. -->
<script lang="ts">
  import type { LevelRef } from '~/bindings';
  import Loaded from '~/kit/Loaded.svelte';
  import { t } from '~/messages';
  import { call } from '~/platform';
  import Code from './Code.svelte';
  import HandOverButton from './HandOverButton.svelte';
  import Seal from './Seal.svelte';

  const { level }: { level: LevelRef } = $props();
  const text = t.duo.envelope;
</script>

<section class="paper" aria-label={text.for}>
  <Loaded load={() => call('bomb.envelope', level)}>
    {#snippet children({ code, seal })}
      <div class="row">
        <Seal {seal} />
        <div>
          <h2>{text.for}</h2>
          <Code {code} />
        </div>
      </div>
    {/snippet}
  </Loaded>
  <HandOverButton {level} label={text.more} />
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 8px 10px 12px;
    background:
      conic-gradient(from -75deg at 50% 62%, var(--paper) 150deg, transparent 0),
      conic-gradient(from -75deg at 50% calc(62% + 2px), #15131a59 150deg, transparent 0), var(--paper-dark);
  }
  .row {
    flex-wrap: nowrap;
  }
  h2 {
    color: var(--red-dark);
    font-size: 1.15em;
    text-align: center;
  }
</style>
