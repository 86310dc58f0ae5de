// Who knows which cards to be in a hand (R29, R34): everyone those in `shown`, and each seat its own in `seen` too.
import type { CardId } from '@shared/game/cards';
import type { Seat } from '@shared/play/table';
import { remove } from '../table/table';
import { isManaOnly, type Game } from './game';

/** `seat` sees that these cards are in another's hand. */
export function remember(game: Game, seat: Seat, cards: readonly CardId[]): void {
  const seen = game.seen ?? game.hands.map(() => []);
  const added = cards.filter((card) => !game.shown.includes(card) && !seen[seat].includes(card));
  if (added.length > 0) game.seen = seen.with(seat, [...seen[seat], ...added]);
}

/** Nobody knows any longer what is in that hand, but for `witness`. */
export function loseTrack(game: Game, owner: Seat, witness: Seat | null = null): void {
  const hand = game.hands[owner];
  const isElsewhere = (card: CardId): boolean => !hand.includes(card);
  const shown = game.shown.filter((card) => hand.includes(card));
  game.shown = game.shown.filter(isElsewhere);
  game.seen &&= game.seen.map((cards, seat) => (seat === witness ? cards : cards.filter(isElsewhere)));
  if (witness !== null) remember(game, witness, shown);
}

/** Onlookers cannot tell copies apart, so they must not learn that a second one was held. */
function cardOrTwin(game: Game, known: readonly CardId[], owner: Seat, card: CardId): CardId | undefined {
  if (known.includes(card)) return card;
  return known.find(
    (other) =>
      game.hands[owner].includes(other) &&
      game.cards[other] === game.cards[card] &&
      isManaOnly(game, other) === isManaOnly(game, card),
  );
}

/** A card has left that hand in sight of all who still keep track of it. Each now knows of one copy fewer. */
export function forget(game: Game, owner: Seat, card: CardId): void {
  const common = cardOrTwin(game, game.shown, owner, card);
  if (common !== undefined) remove(game.shown, common);
  game.seen &&= game.seen.map((cards) => {
    // Whoever knew of this copy as well still knows of the one that the others gave up.
    if (common !== undefined) return cards.map((known) => (known === card ? common : known));
    const gone = cardOrTwin(game, cards, owner, card);
    return cards.filter((known) => known !== gone);
  });
}
