import type { CardKind, Effect, EffectOf, EffectType } from './effect';
import type { Part } from './parts';

/** The one number that tunes an effect. A spreadsheet calls it Amount. */
export interface Amount {
  key: 'power' | 'factor' | 'strength' | 'draw' | 'look' | 'mana' | 'keep' | 'plays';
  min: number;
  max: number;
  /** It may be left out, as the sample does, and a spreadsheet gives it a column of its own. */
  optional?: true;
}

/** Everything about one effect except its art and its words. The deck formats, the workshop and both modes read it. */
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

/** A card may also give more plays in this turn. */
const GAINED_PLAYS: Amount = { key: 'plays', min: 0, max: 5, optional: true };

function gainedPlaysParts(plays = 0): Part[] {
  return plays > 0 ? [{ does: 'gainPlays', who: 'you', amount: plays }] : [];
}

/** In the order in which the workshop lists them. */
export const EFFECTS: { [Type in EffectType]: Definition<Type> } = {
  mana: { kind: 'mana', value: 1, sample: { type: 'mana' } },
  color: { kind: 'color', value: 2, sample: { type: 'color', color: 'red', cost: 2 } },
  wild: { kind: 'wild', value: 4, sample: { type: 'wild', cost: 4 } },
  // `engine/table/attack.ts` adds up the amounts of these four (R13, R14).
  attack: {
    kind: 'attack',
    value: 1,
    sample: { type: 'attack', power: 2, targets: 'one' },
    amount: { key: 'power', min: 1, max: 99 },
  },
  amplify: {
    kind: 'enhancement',
    value: 1,
    sample: { type: 'amplify', power: 2 },
    amount: { key: 'power', min: 1, max: 99 },
  },
  echo: {
    kind: 'enhancement',
    value: 2,
    sample: { type: 'echo', factor: 2 },
    amount: { key: 'factor', min: 2, max: 5 },
  },
  ward: {
    kind: 'defense',
    value: 2,
    sample: { type: 'ward', color: 'red', strength: 2 },
    amount: { key: 'strength', min: 0, max: 99 },
  },
  steal: {
    kind: 'trick',
    value: 3,
    sample: { type: 'steal' },
    parts: () => [{ does: 'take', who: 'opponent', what: 'loose', which: 'yourChoice', amount: 1 }],
  },
  swap: {
    kind: 'trick',
    value: 2,
    sample: { type: 'swap' },
    amount: GAINED_PLAYS,
    parts: ({ plays }) => [{ does: 'swap', who: 'opponent' }, ...gainedPlaysParts(plays)],
  },
  usurp: {
    kind: 'trick',
    value: 5,
    sample: { type: 'usurp' },
    parts: () => [{ does: 'take', who: 'opponent', what: 'set', which: 'yourChoice', amount: 1 }],
  },
  tribute: {
    kind: 'trick',
    value: 2,
    sample: { type: 'tribute', mana: 2, targets: 'one' },
    amount: { key: 'mana', min: 1, max: 99 },
    parts: ({ targets, mana }) => [
      { does: 'pay', who: targets === 'one' ? 'opponent' : 'everyone', amount: mana, toYou: true },
    ],
  },
  resurrection: {
    kind: 'spell',
    value: 2,
    sample: { type: 'resurrection' },
    amount: GAINED_PLAYS,
    parts: ({ plays }) => [
      { does: 'return', who: 'you', what: 'pool', which: 'yourChoice', amount: 1 },
      ...gainedPlaysParts(plays),
    ],
  },
  summon: {
    kind: 'spell',
    value: 3,
    sample: { type: 'summon' },
    amount: GAINED_PLAYS,
    parts: ({ plays }) => [{ does: 'summon', who: 'you' }, ...gainedPlaysParts(plays)],
  },
  dispel: {
    kind: 'spell',
    value: 2,
    sample: { type: 'dispel' },
    parts: () => [{ does: 'discard', who: 'opponent', what: 'ward', which: 'yourChoice', amount: 1 }],
  },
  nullify: {
    kind: 'reaction',
    value: 2,
    sample: { type: 'nullify' },
    parts: () => [{ does: 'stop', who: 'you', kinds: ['trick', 'spell'] }],
  },
  insight: {
    kind: 'deck',
    value: 1,
    sample: { type: 'insight', draw: 2 },
    amount: { key: 'draw', min: 1, max: 10 },
    parts: ({ draw }) => [{ does: 'draw', who: 'you', amount: draw }],
  },
  scry: {
    kind: 'deck',
    value: 1,
    sample: { type: 'scry', look: 3 },
    amount: { key: 'look', min: 1, max: 10 },
    parts: ({ look }) => [{ does: 'scry', who: 'you', amount: look }],
  },
  drought: {
    kind: 'cataclysm',
    value: 0,
    sample: { type: 'drought', mana: 3 },
    amount: { key: 'mana', min: 1, max: 99 },
    parts: (effect) => [{ does: 'pay', who: 'everyone', amount: effect.mana }],
  },
  eclipse: {
    kind: 'cataclysm',
    value: 0,
    sample: { type: 'eclipse' },
    parts: () => [{ does: 'conjure', who: 'everyone', what: 'loose', which: 'theirChoice', amount: 1 }],
  },
  tempest: {
    kind: 'cataclysm',
    value: 0,
    sample: { type: 'tempest', keep: 3 },
    amount: { key: 'keep', min: 0, max: 99 },
    parts: ({ keep }) => [{ does: 'discardDown', who: 'everyone', amount: keep }],
  },
  rift: {
    kind: 'cataclysm',
    value: 0,
    sample: { type: 'rift' },
    parts: () => [{ does: 'discard', who: 'everyone', what: 'ward', which: 'all' }],
  },
  unveiling: {
    kind: 'cataclysm',
    value: 0,
    sample: { type: 'unveiling' },
    comesBack: true,
    parts: () => [{ does: 'unveil', who: 'everyone' }],
  },
  /** A designer's own card. It says its own kind, as a table-only card does. */
  built: {
    kind: 'trick',
    value: 2,
    sample: { type: 'built', kind: 'trick', steps: [{ does: 'draw', who: 'you', amount: 2 }] },
    parts: ({ steps }) => steps,
  },
  tableOnly: { kind: 'spell', value: 1, sample: { type: 'tableOnly', kind: 'spell', text: '' } },
};
