import { randomInt } from 'node:crypto';
import { deckProblems } from '@shared/deck-problems';
import { DEFAULT_RULES } from '@shared/house-rules';
import { digitalSetupSchema, type DigitalSetup } from '@shared/ipc/digital';
import { Refused } from '@shared/refusal';
import { STANDARD_DECK } from '@shared/standard-deck';
import { deal } from '../../engine/digital/deal';
import { materialsOf } from '../../engine/digital/game';
import type { Store } from '../../store/store';
import { checkLineUp, Journal, startGame } from '../journal';
import { digitalMode } from './mode';

const FIRST_SETUP: DigitalSetup = {
  players: [
    { name: 'Player', bot: null },
    { name: 'Vesper', bot: 'adept' },
    { name: 'Orrin', bot: 'adept' },
  ],
  deck: STANDARD_DECK,
  rules: DEFAULT_RULES,
};

export function lastSetup(store: Store): DigitalSetup {
  return store.documents.get('lineUp', 'digital', digitalSetupSchema) ?? FIRST_SETUP;
}

/** Deals and stores a game, and returns its id. */
export function startDigitalGame(
  store: Store,
  { players, deck, rules }: DigitalSetup,
  chosenSeed: number | null,
): string {
  checkLineUp(players);
  const [problem] = deckProblems(deck, rules, players.length, 'digital');
  if (problem) throw new Refused(problem);
  const seed = chosenSeed ?? randomInt(2 ** 32);
  const opening = deal(materialsOf(deck, rules), players.length, seed);
  return store.db.transaction(() => {
    store.documents.put('lineUp', 'digital', { players, deck, rules });
    return startGame(store, digitalMode, { players, deck, rules, seed, origin: null, opening });
  })();
}

export function startRematch(store: Store, gameId: string): string {
  const { players, deck, rules } = Journal.open(store, digitalMode, gameId).header;
  return startDigitalGame(
    store,
    { players: players.map(({ name, bot }) => ({ name, bot })), deck: deck ?? STANDARD_DECK, rules },
    null,
  );
}
