/** Runs `action` after `millis`, unless the result is called first. Return it from an `$effect`. */
export function later(millis: number, action: () => unknown): () => void {
  const timer = setTimeout(action, millis);
  return () => clearTimeout(timer);
}
