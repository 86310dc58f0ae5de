import { isCataclysm, type CardId } from '@shared/cards';
import type { SeatView } from '@shared/digital/view';
import { shuffle, type Random } from '../random';
import { cardsInPlay, gameAt, type Game } from './game';
import { findColor } from './piles';

/** Sorts the unseen cards by where they can be. Cataclysms never reach a hand, and Summon tells of the colors. */
function sortUnseen(
  view: SeatView,
  unseen: CardId[],
): { pileOnly: CardId[]; handsOnly: CardId[]; anywhere: CardId[] } {
  const pileOnly = unseen.filter((card) => isCataclysm(view.cards[card]));
  const handsOnly = unseen.filter((card) => {
    const { effect } = view.cards[card];
    return view.summonable.length > 0 && effect.type === 'color' && !view.summonable.includes(effect.color);
  });
  const known = [...view.discardPile, ...view.buried.filter((card) => card !== null)];
  for (const color of view.summonable) {
    const card = findColor(view, known, color) === undefined ? findColor(view, unseen, color) : undefined;
    if (card !== undefined) pileOnly.push(card);
  }
  return {
    pileOnly,
    handsOnly,
    anywhere: unseen.filter((card) => !pileOnly.includes(card) && !handsOnly.includes(card)),
  };
}

/** One of the games that a seat's view could be of: the cards that it has not seen are dealt again at random. */
export function redeal(view: SeatView, random: Random): Game {
  const buried = view.buried.slice(0, view.drawPileSize - view.scrying.length);
  const game = gameAt(view, {
    ...view,
    hands: view.shown.map((shown, seat) => (seat === view.seat ? view.hand : shown)),
    drawPile: [...buried.filter((card) => card !== null), ...view.scrying],
    shown: view.shown.flat(),
    // Which opponent buried a card makes no difference to this seat.
    buriedBy: view.buried.map((card) => (card === null ? (view.seat + 1) % view.seats.length : view.seat)),
    random: [random.next(), random.next(), random.next(), random.next() | 1],
  });
  const seen = new Set(cardsInPlay(game));
  const unseen = [...view.cards.keys()].filter((card) => !seen.has(card));

  const { pileOnly, handsOnly, anywhere } = sortUnseen(view, shuffle(random, unseen));
  const room = game.hands.reduce((sum, hand, seat) => sum + view.handSizes[seat] - hand.length, 0);
  const held = shuffle(random, [...handsOnly, ...anywhere.splice(0, room - handsOnly.length)]);
  game.hands.forEach((hand, seat) => hand.push(...held.splice(0, view.handSizes[seat] - hand.length)));

  const pile = shuffle(random, [...pileOnly, ...anywhere]);
  const bottom = buried.flatMap((card) => card ?? pile.splice(-1));
  game.drawPile = [...bottom, ...pile, ...view.scrying.toReversed()];
  return game;
}
