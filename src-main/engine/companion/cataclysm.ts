import type { CardId, Effect } from '@shared/cards';
import type { EntryOf } from '@shared/companion/entries';
import { breach, type Breach } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { checkPayment } from '../table/payment';
import { countOf, exposedCards, isWild } from '../table/sets';
import { suggestPayment } from '../table/suggestion';
import { clockwiseFrom } from '../table/table';
import { checkExposed } from '../table/tricks';
import { notice } from './arrivals';
import { nameOf, warn, type Game } from './game';
import { lay, lift, placeOf } from './places';

function suggestLoss(game: Game, seat: Seat, effect: Effect | null): CardId[] {
  if (effect?.type === 'drought') return suggestPayment(game, { seat, to: null, amount: effect.mana });
  if (effect?.type === 'rift') return game.seats[seat].wards.slice();
  if (effect?.type !== 'eclipse') return [];
  const { collection } = game.seats[seat];
  const [least] = exposedCards(game, seat)
    .map(({ card, color }) => ({
      card,
      worth: isWild(game, card) ? Infinity : countOf(collection, color) / game.setSizes[color],
    }))
    .sort((a, b) => a.worth - b.worth);
  return least ? [least.card] : [];
}

function checkLoss(game: Game, seat: Seat, effect: Effect | null, lost: CardId[]): Breach | null {
  const { collection, wards } = game.seats[seat];
  if (effect?.type === 'drought') return checkPayment(game, { seat, to: null, amount: effect.mana }, lost);
  if (effect?.type === 'rift' && wards.some((ward) => !lost.includes(ward)))
    return breach('R18', 'Every set-up ward is discarded.');
  if (effect?.type !== 'eclipse') return null;
  const dropped = collection.filter(({ card }) => lost.includes(card));
  if (dropped.length === 1) return checkExposed(game, seat, dropped[0]);
  return dropped.length === 0 && exposedCards(game, seat).length === 0
    ? null
    : breach('R18', 'Each player gives up exactly one loose, unshielded card.');
}

/** R18: everyone's losses are one step. */
export function strike(game: Game, { using, mana, lost, colorsTo }: EntryOf<'cataclysm'>): void {
  const effect: Effect | null = mana > 0 ? { type: 'drought', mana } : (using?.effect ?? null);
  notice(game, using);
  if (using) game.struck.push(using.name);
  game.events.push({ type: 'cataclysm', using: using?.name ?? null });
  const places = [...new Set(lost)].map((card) => ({ card, place: placeOf(game, card) }));
  for (const seat of clockwiseFrom(game, game.active)) {
    const cards = lost
      ? places.filter(({ place }) => 'seat' in place && place.seat === seat).map(({ card }) => card)
      : suggestLoss(game, seat, effect);
    const fault = checkLoss(game, seat, effect, cards);
    warn(game, fault && { ...fault, message: `${nameOf(game, seat)}: ${fault.message}` });
    for (const card of cards)
      if (lift(game, card).at === 'collection' && colorsTo === 'zone') lay(game, card, { at: 'zone' });
    game.spent.push(...cards);
    if (cards.length > 0) game.events.push({ type: 'lost', seat, cards });
  }
}
