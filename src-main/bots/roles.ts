import { isCast, kindOf, type Card } from '@shared/game/cards';
import { partsOf } from '@shared/game/effects';
import type { Part } from '@shared/game/effects/parts';

/** What a bot holds an action card for. A card is known by its first part, so a new one needs no code here. */
export const ROLES = [
  'steal',
  'swap',
  'summon',
  'takeSet',
  'attack',
  'boost',
  'ward',
  'draw',
  'revive',
  'hinder',
  'counter',
] as const;

/** An index into ROLES, or NO_ROLE. */
export type Role = number;
export const NO_ROLE: Role = -1;
export const [STEAL, SWAP, SUMMON, TAKE_SET, ATTACK, BOOST, WARD, DRAW, REVIVE, HINDER, COUNTER] =
  ROLES.keys();

function roleOfPart(part: Part): Role {
  switch (part.does) {
    case 'take':
      if (part.who !== 'opponent' || part.which !== 'yourChoice') return HINDER;
      return part.what === 'set' ? TAKE_SET : part.what === 'loose' ? STEAL : HINDER;
    case 'swap':
      return SWAP;
    case 'summon':
      return SUMMON;
    case 'return':
      return part.who === 'you' ? REVIVE : HINDER;
    case 'draw':
    case 'scry':
    case 'recover':
    case 'gainPlays':
      return DRAW;
    case 'discard':
    case 'conjure':
    case 'pay':
    case 'discardDown':
    case 'unveil':
    case 'give':
    case 'look':
    case 'skip':
    case 'pass':
    case 'swapHands':
      return HINDER;
    case 'stop':
      return COUNTER;
  }
}

export function roleOf(card: Card): Role {
  const [first] = partsOf(card.effect);
  if (isCast(card) || kindOf(card) === 'reaction') return first ? roleOfPart(first) : NO_ROLE;
  const kind = kindOf(card);
  return kind === 'attack' ? ATTACK : kind === 'enhancement' ? BOOST : kind === 'defense' ? WARD : NO_ROLE;
}
