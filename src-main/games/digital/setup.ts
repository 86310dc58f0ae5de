import { randomInt } from 'node:crypto';
import { deckProblems } from '@shared/game/deck-problems';
import type { DigitalSetup } from '@shared/ipc/digital';
import { Refused } from '@shared/data/refusal';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { handicapsAt, handicapsUnder } from '@shared/play/handicap';
import { startingManaProblem } from '@shared/play/starting-mana';
import { asManaOnly } from '@shared/workshop/mana-only';
import { deal } from '../../engine/digital/deal';
import { materialsOf } from '../../engine/digital/game';
import type { Store } from '../../store/store';
import { checkLineUp, Journal, startGame } from '../journal';
import { lastSetup } from '../last-setup/digital';
import { rememberSetup } from '../last-setup/stored';
import { rematchLineUp } from './line-up';
import { digitalMode } from './mode';

/** Deals and stores a game, and returns its id. */
export function startDigitalGame(
  store: Store,
  { players, deck: chosen, rules, presetId, manaOnly, handicaps: asked }: DigitalSetup,
  chosenSeed: number | null,
): string {
  checkLineUp(players);
  const deck = manaOnly ? asManaOnly(chosen) : chosen;
  const handicaps = handicapsUnder(rules, players.length, asked);
  const problem =
    deckProblems(deck, rules, players.length, 'digital').at(0) ?? startingManaProblem(deck, rules, handicaps);
  if (problem) throw new Refused(problem);
  const seed = chosenSeed ?? randomInt(2 ** 32);
  const opening = deal(materialsOf(deck, rules), players.length, seed, handicaps);
  return store.db.transaction(() => {
    rememberSetup(store, 'digital', {
      players,
      deck: chosen,
      rules,
      presetId,
      handicaps,
      manaOnly: deck.manaOnly && true,
    });
    return startGame(store, digitalMode, { players, deck, rules, presetId, seed, origin: null, opening });
  })();
}

export function startRematch(store: Store, gameId: string): string {
  const { header, timeline } = Journal.open(store, digitalMode, gameId);
  const players = rematchLineUp(store, header);
  const deck = header.deck ?? STANDARD_DECK;
  const { presetId } = lastSetup(store);
  const handicaps = handicapsAt(timeline.position);
  return startDigitalGame(store, { players, deck, rules: header.rules, presetId, handicaps }, null);
}
