// What kinds of card there are, and what each can do.
import type { Color } from '../colors';
import type { BuiltKind } from './grammar';
import type { Part } from './parts';

export const ACTION_KINDS = [
  'attack',
  'enhancement',
  'defense',
  'trick',
  'spell',
  'reaction',
  'deck',
] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];
/** What a table-only card can be. */
export const TABLE_KINDS = [...ACTION_KINDS, 'cataclysm'] as const;
export const CARD_KINDS = ['mana', 'color', 'wild', ...TABLE_KINDS] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export type Effect =
  | { type: 'mana' }
  | { type: 'color'; color: Color; cost: number }
  /** With `colors` it stands for one of those two, and otherwise for any. */
  | { type: 'wild'; cost: number; colors?: [Color, Color] }
  /** Its `steps` are done once a target has answered and paid (R37). They are left out if there are none. */
  | { type: 'attack'; power: number; targets: 'one' | 'all'; steps?: Part[] }
  | { type: 'amplify'; power: number }
  | { type: 'echo'; factor: number }
  | { type: 'ward'; color: Color; strength: number }
  | { type: 'steal' }
  | { type: 'swap'; plays?: number }
  | { type: 'usurp' }
  | { type: 'tribute'; mana: number; targets: 'one' | 'all' }
  | { type: 'resurrection'; plays?: number }
  | { type: 'summon'; plays?: number }
  | { type: 'dispel' }
  | { type: 'nullify' }
  | { type: 'insight'; draw: number }
  | { type: 'scry'; look: number }
  | { type: 'drought'; mana: number }
  | { type: 'eclipse' }
  | { type: 'tempest'; keep: number }
  | { type: 'rift' }
  | { type: 'unveiling' }
  /** Players and files call its parts steps. */
  | { type: 'built'; kind: BuiltKind; steps: Part[] }
  /** Free text that only people at a table can carry out. */
  | { type: 'tableOnly'; kind: ActionKind | 'cataclysm'; text: string };

export type EffectType = Effect['type'];
export type EffectOf<T extends EffectType> = Extract<Effect, { type: T }>;
