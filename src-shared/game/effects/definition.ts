import type { CardKind, Effect, EffectOf, EffectType } from './effect';
import type { Part } from './parts';

/** The one number that tunes an effect. A spreadsheet calls it Amount. */
export interface Amount {
  key: 'power' | 'factor' | 'strength' | 'draw' | 'look' | 'mana' | 'keep' | 'plays';
  min: number;
  max: number;
  /** The sample lacks it, and a spreadsheet gives it a column of its own. */
  optional?: true;
}

/** All that makes one effect what it is, but for its art and its words. The deck formats, the workshop and both modes read it. */
export interface Definition<Type extends EffectType = EffectType, Its extends Effect = EffectOf<Type>> {
  kind: CardKind;
  /** What a new card of this effect starts with. Its fields are the ones that a deck file must give. */
  sample: Its;
  value: number;
  amount?: Amount;
  /** A cataclysm that is discarded like an action card, and so strikes again (R18). */
  comesBack?: true;
  /** What casting or drawing it does. Left out for a card that is banked, captured, or used in an attack. */
  parts?(effect: Its): Part[];
}
