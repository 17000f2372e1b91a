import type { Component } from 'svelte';
import type { HeistLook, HeistSetting } from '~/bindings';
import Mansion from './Mansion.svelte';
import Museum from './Museum.svelte';
import Opera from './Opera.svelte';
import type { PartProps } from './part';
import Ship from './Ship.svelte';
import Shop from './Shop.svelte';
import Vault from './Vault.svelte';

interface Setting {
  Art: Component<PartProps>;
  /** Floors are pale and wall tops are dark, so that the way through shows at a glance. */
  colours: Record<'floor' | 'top' | 'trim' | 'face' | 'ground', string> & {
    rug?: string;
    /** There is none underground. */
    sky?: string;
  };
}

/** For where no level says otherwise. */
export const PLAIN_LOOK: HeistLook = { setting: 'museum', prize: 'crown' };

export const SETTINGS: Record<HeistSetting, Setting> = {
  museum: {
    Art: Museum,
    colours: {
      floor: '#ebe3d0',
      top: '#2c3858',
      trim: '#7584ab',
      face: '#1f6f6a',
      sky: '#1a2547',
      ground: '#272e48',
    },
  },
  shop: {
    Art: Shop,
    colours: {
      floor: '#e0ceae',
      top: '#3c2b2b',
      trim: '#96694a',
      face: '#563a2b',
      sky: '#292440',
      ground: '#2b2935',
    },
  },
  mansion: {
    Art: Mansion,
    colours: {
      floor: '#e8d9c2',
      top: '#2e2c42',
      trim: '#8d7f96',
      face: '#39508f',
      sky: '#16263f',
      ground: '#18352f',
      rug: '#cdd5c2',
    },
  },
  opera: {
    Art: Opera,
    colours: {
      floor: '#e1dce8',
      top: '#2f1d3e',
      trim: '#96729f',
      face: '#69378a',
      sky: '#211a42',
      ground: '#2a2440',
      rug: '#d2cfe0',
    },
  },
  ship: {
    Art: Ship,
    colours: {
      floor: '#e7dfc6',
      top: '#25384b',
      trim: '#a57a52',
      face: '#6f9cbd',
      sky: '#14233f',
      ground: '#17456b',
    },
  },
  vault: {
    Art: Vault,
    colours: { floor: '#d8dee2', top: '#2b3038', trim: '#727f8e', face: '#4c5868', ground: '#251f22' },
  },
};
