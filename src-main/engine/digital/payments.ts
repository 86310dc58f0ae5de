import type { CardId } from '@shared/game/cards';
import type { Debt } from '@shared/play/table-view';
import { heldAs } from '../effects/reach';
import { payableCards } from '../table/payment';
import { suggestPayment } from '../table/suggestion';
import { totalValue } from '../table/table';
import type { Game } from './game';
import { likenessOf } from './likeness';

/** Every different way to cover a debt, the suggested one first. With `sparing`, none with a card to spare. */
export function* paymentsOf(game: Game, debt: Debt, sparing: boolean): Generator<CardId[]> {
  const suggested = suggestPayment(game, debt);
  yield suggested;
  const kind = (card: CardId): string => `${likenessOf(game, card)}${heldAs(game, debt.seat, card)?.color}`;
  const kindsOf = (cards: CardId[]): string => cards.map(kind).sort().join();
  const known = kindsOf(suggested);
  // Dearest first, so that a payment stops with its cheapest card and has none to spare.
  const cards = payableCards(game, debt).sort(
    (a, b) => game.cards[b].value - game.cards[a].value || (kind(a) < kind(b) ? -1 : 1),
  );
  const kinds = cards.map(kind);
  function* extending(given: CardId[], from: number, available: number): Generator<CardId[]> {
    const short = debt.amount - totalValue(game, given);
    if (short <= 0 && kindsOf(given) !== known) yield given;
    if (short <= 0 && sparing) return;
    for (let at = from; at < cards.length && available >= short; at++) {
      available -= game.cards[cards[at]].value;
      if (at === from || kinds[at] !== kinds[at - 1])
        yield* extending([...given, cards[at]], at + 1, available);
    }
  }
  yield* extending([], 0, totalValue(game, cards));
}
