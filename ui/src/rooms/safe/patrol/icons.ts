import Bell from '@lucide/svelte/icons/bell';
import Ear from '@lucide/svelte/icons/ear';
import Footprints from '@lucide/svelte/icons/footprints';
import TrainFront from '@lucide/svelte/icons/train-front';

export const SPELL_ICONS = { away: Footprints, near: Ear, clock: Bell, train: TrainFront };
