import { dialogs } from './notices.svelte';

/** Whether a key press is for the board: no dialog is open, and it does not type into or work a control. */
export function isBoardKey(event: KeyboardEvent): boolean {
  if (dialogs.top || event.defaultPrevented) return false;
  const { target, key } = event;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return false;
  return !(target instanceof HTMLButtonElement && (key === 'Enter' || key === ' '));
}
