<script lang="ts">
  import { t } from '~/messages';
  import { cue, cues } from '~/sound';

  const { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => void } = $props();

  function flip() {
    cue(cues.press);
    onchange(!on);
  }
</script>

<button type="button" role="switch" aria-checked={on} onclick={flip}>
  <span class="label">{label}</span>
  <span class={['title track', { on }]} aria-hidden="true">{on ? t.shell.on : t.shell.off}</span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    width: 100%;
    min-height: var(--touch);
    font-weight: 700;
    text-align: start;
  }
  .label {
    min-width: 0;
  }
  .track {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    width: 4.4em;
    padding: 2px 10px 2px 2px;
    border: var(--outline);
    border-radius: 2em;
    background: var(--paper-dark);
    color: var(--ink);
    font-size: calc(var(--touch) * 0.375);
  }
  .track::before {
    width: 1.55em;
    height: 1.55em;
    border: var(--outline);
    border-radius: 50%;
    background: var(--paper-light);
    content: '';
  }
  .on {
    flex-direction: row-reverse;
    padding: 2px 2px 2px 10px;
    background: var(--teal-light);
  }
</style>
