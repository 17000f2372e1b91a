import type { BombDrawnWire } from '~/bindings';
