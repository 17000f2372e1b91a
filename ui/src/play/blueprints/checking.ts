import { later } from '~/kit/later';
import { notices } from '~/kit/notices.svelte';

/** After `quietMs`, asks for a draft's verdict until it has one, unless the result is called. Use it in an `$effect`. */
export function askForVerdict<Verdict>(
  quietMs: number,
  check: () => Promise<Verdict | null>,
  onverdict: (verdict: Verdict) => void,
): () => void {
  let isCurrent = true;
  async function ask() {
    // Two checks may overtake each other on their way, and then the stale one stops this one.
    let verdict: Verdict | null = null;
    while (isCurrent && !verdict) verdict = await check();
    if (isCurrent && verdict) onverdict(verdict);
  }
  const stopWaiting = later(quietMs, () => ask().catch((error) => notices.fail(error)));
  return () => {
    isCurrent = false;
    stopWaiting();
  };
}
