// Generated from the Rust types by `cargo xtask bindings`.
import type { Buzz } from ".";

export type Settings = { 
/**
 * From 0 to 100.
 */
effectsVolume: number, 
/**
 * From 0 to 100.
 */
musicVolume: number, haptics: boolean, 
/**
 * Reduces motion even where the system does not ask for it.
 */
calmMotion: boolean, 
/**
 * In percent, from 100 to 200.
 */
textScale: number, };

/**
 * The addresses that links can lead to.
 */
export type Site = { 
/**
 * The one that the player gave in Settings.
 */
chosen: string | null, 
/**
 * The one that the host gives.
 */
builtIn: string | null, };

export type settingsCommands = {
  "settings.buzz": { arguments: Buzz; reply: null };
  "settings.get": { arguments: null; reply: Settings };
  "settings.set": { arguments: Settings; reply: null };
  "settings.setSite": { arguments: string; reply: Site };
  "settings.site": { arguments: null; reply: Site };
};
