import type { AliasGear, AliasSlot } from '~/bindings';
import { t } from '~/messages';
import { PARTS } from '~/shared/figure';
import type { Outfit } from './cast';
import { COLOURS, DYES } from './palette';

/** Heads that a hat sits well on, and those that a balaclava hides whole. */
const TAKES_A_HAT = /^(bangs|gray(Medium|Short)|long$|longBangs|medium|noHair|short[1235])/;
const TAKES_A_HOOD = /^(noHair1|short[12])$/;
const HIDES_THE_CHIN = /^(balaclava|bandana|disguise)$/;
/** Faces whose eyes do not meet a mask's holes. They can still be picked. */
const ODD_EYES = /^(cyclops|monster)$/;

export function pick<T>(options: readonly T[]): T {
  return options[Math.floor(Math.random() * options.length)] as T;
}

function sometimes<T>(chance: number, options: readonly T[]): T | null {
  return Math.random() < chance ? (pick(options) ?? null) : null;
}

/** A random thief, in gear that is unlocked and does not clash. */
export function surpriseOutfit(catalogue: AliasGear[]): Outfit {
  const head = pick(PARTS.head);
  const fits = ({ id, locked }: AliasGear) => !locked && (id !== 'balaclava' || TAKES_A_HOOD.test(head));
  const piece = (slot: AliasSlot, chance: number) =>
    sometimes(
      chance,
      catalogue.filter((it) => it.slot === slot && fits(it)),
    )?.id;

  const mask = piece('face', 0.7);
  const hat = piece('hat', TAKES_A_HAT.test(head) ? 0.8 : 0);
  const look = {
    head,
    face: pick(PARTS.face.filter((face) => !ODD_EYES.test(face))),
    beard: sometimes(mask && HIDES_THE_CHIN.test(mask) ? 0 : 0.25, PARTS.beard),
    glasses: sometimes(mask ? 0 : 0.7, PARTS.glasses),
    skinColour: COLOURS[pick(DYES.skinColour)],
    hairColour: COLOURS[pick(DYES.hairColour)],
    clothesColour: COLOURS[pick(DYES.clothesColour)],
  };
  const gear = [piece('body', 0.45), piece('cheek', mask ? 0.2 : 1), mask, hat];
  return { look, gear: gear.filter((id) => id !== undefined) };
}

export function surpriseName(): string {
  const { patterns, trait, creature, first, title, last } = t.alias.names;
  const one = (words: string) => pick(words.split(' '));
  return pick(patterns)({
    trait: one(trait),
    creature: one(creature),
    first: one(first),
    title: one(title),
    last: one(last),
  });
}
