import type { Component } from 'svelte';
import type { GameProgress } from '~/bindings';

/** Places in the shared screens that only the site fills. */
export const slots: { hideout?: Component<{ progress: GameProgress[] }>; settings?: Component } = {};
