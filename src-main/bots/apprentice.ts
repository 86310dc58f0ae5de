import type { CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import type { BotStyle } from '@shared/play/players';
import { below, type Random } from '../engine/random';
import { DRAW_FIRST } from './adept/outlook';
import { weightsFor } from './adept/weights';
import type { FaceUp } from './census';
import { inEveryStyle } from './styles';

/**
 * A beginner watches only their own cards, lays every color that they can pay for, spends a trick as soon as it has a
 * target, overlooks wards in the hand, and has not noticed that an empty hand draws more.
 */
const beginnerOf = inEveryStyle((edition) => ({
  ...weightsFor(edition),
  rival: 0,
  rivalShared: 0,
  reach: 0,
  contested: 0,
  looseRisk: 0,
  looseBase: 0,
  hiddenWard: 0,
  attackKeep: 60,
  wardKeep: 60,
  stealKeep: 30,
  takeSetKeep: 60,
  summonShed: 1,
  emptyHand: 0,
  nearlyEmpty: 0,
  discardTempo: 0,
  claimContested: 0,
}));

/** One move in this many is not the best that the beginner sees. */
const SLIPS_ONE_IN = 3;
const SLIP_AMONG = 5;

/** It slips only to another move that does some good, and never misses a win that it has seen. */
export function apprenticeMove(
  table: FaceUp,
  hand: readonly CardId[],
  moves: readonly Move[],
  random: Random,
  style?: BotStyle,
): Move {
  const ranked = beginnerOf(style).rank(table, hand, moves);
  if (ranked[0].score >= DRAW_FIRST / 2 || below(random, SLIPS_ONE_IN) > 0) return ranked[0].move;
  const plausible = ranked.slice(0, SLIP_AMONG).filter(({ score }, place) => place === 0 || score > 0);
  return plausible[below(random, plausible.length)].move;
}
