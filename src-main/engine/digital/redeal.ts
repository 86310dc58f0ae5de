import { isCataclysm, type CardId } from '@shared/game/cards';
import type { SeatView } from '@shared/play/digital/view';
import { shuffle, type Random } from '../random';
import { cardsInPlay, copyGame, gameAt, openTask, type Game } from './game';
import { peekedAt } from './hands';
import { findColor } from './piles';

interface Unseen {
  pileOnly: CardId[];
  handsOnly: CardId[];
  anywhere: CardId[];
}

/** Sorts the unseen cards by where they can be. No cataclysm is in a hand, and a color that cannot be summoned is in no pile. */
function sortUnseen(view: SeatView, unseen: CardId[]): Unseen {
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

/** Works out once what a seat has not seen, for a search that calls `redeal` on one view many times. */
export function redealer(view: SeatView, random: Random): () => Game {
  const buried = view.buried.slice(0, view.drawPileSize - view.scrying.length);
  const peeked = view.peeking.length > 0 ? peekedAt(openTask(view)) : null;
  const known = gameAt(view, {
    ...view,
    hands: view.shown.map((shown, seat) =>
      seat === view.seat ? view.hand : seat === peeked ? view.peeking : shown,
    ),
    drawPile: [...buried.filter((card) => card !== null), ...view.scrying],
    // The view does not say who else knows of these, so everyone is taken to.
    shown: view.shown.flat(),
    // Which opponent buried a card makes no difference to this seat.
    buriedBy: view.buried.map((card) => (card === null ? (view.seat + 1) % view.seats.length : view.seat)),
    random: [],
  });
  const seen = new Set(cardsInPlay(known));
  const unseen = [...view.cards.keys()].filter((card) => !seen.has(card));
  const { pileOnly, handsOnly, anywhere } = sortUnseen(view, shuffle(random, unseen));
  const room = known.hands.reduce((sum, hand, seat) => sum + view.handSizes[seat] - hand.length, 0);
  const toHands = room - handsOnly.length;
  const top = view.scrying.toReversed();

  return () => {
    const game = copyGame(known);
    game.random = [random.next(), random.next(), random.next(), random.next() | 1];
    shuffle(random, anywhere);
    const held = shuffle(random, handsOnly.concat(anywhere.slice(0, toHands)));
    let dealt = 0;
    game.hands.forEach((hand, seat) => {
      while (hand.length < view.handSizes[seat]) hand.push(held[dealt++]);
    });
    const pile = shuffle(random, pileOnly.concat(anywhere.slice(toHands)));
    const bottom = buried.map((card) => card ?? pile.splice(-1)[0]);
    game.drawPile = bottom.concat(pile, top);
    return game;
  };
}

/** One of the games that a seat's view could be of: the cards that it has not seen are dealt again at random. */
export function redeal(view: SeatView, random: Random): Game {
  return redealer(view, random)();
}
