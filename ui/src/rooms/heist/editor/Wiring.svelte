<!-- @component The circuits that make a shutter, a blackout, a camera or a laser work, and that stop it. -->
<script lang="ts">
  import type { HeistCircuit, HeistWiring } from '~/bindings';
  import { t } from '~/messages';
  import CircuitChoice, { SWITCHED } from './CircuitChoice.svelte';

  interface Props {
    /** What it is while it works. */
    state: 'shut' | 'dark' | 'on';
    wiring?: HeistWiring;
    onset: (wiring: HeistWiring) => void;
  }

  const { state, wiring = {}, onset }: Props = $props();
  const { when, unless } = $derived(wiring);
  const words = t.heist.editor.wiring;
  const options = [undefined, ...SWITCHED, 'alarm'] as const;

  const summary = $derived.by(() => {
    const is = words.states[state];
    if (when && unless) return words.both({ is, when: words.live[when], unless: words.live[unless] });
    if (when) return words.onlyWhile({ is, when: words.live[when] });
    return unless ? words.exceptWhile({ is, unless: words.live[unless] }) : words.always({ is });
  });

  /** A circuit that is chosen for one side leaves the other, so that one tap reverses the wiring. */
  const freed = (other?: HeistCircuit, chosen?: HeistCircuit) => (other === chosen ? undefined : other);
</script>

<CircuitChoice
  label={words.when[state]}
  {options}
  value={when}
  onset={(when) => onset({ when, unless: freed(unless, when) })}
/>
<CircuitChoice
  label={words.unless[state]}
  {options}
  value={unless}
  isInverse
  onset={(unless) => onset({ when: freed(when, unless), unless })}
/>
<p role="status">{summary}</p>

<style>
  /* Two lines' room, so that the buttons above never move under a finger. */
  p {
    min-height: 2.5em;
    line-height: 1.25;
  }
</style>
