import { isCataclysm, type CardId } from '@shared/game/cards';
import type { Seat } from '@shared/play/table';
import { chanceOf } from '../bots/archmage/playout';
import { copyGame, type Game } from '../engine/digital/game';
import { pick, type Random } from '../engine/random';
import type { DigitalJournal } from '../games/digital/mode';

const OTHER_DRAWS = 32;

/** How much better a seat stood with these cards than with as many others from the draw pile. */
function luckOfCards(game: Game, seat: Seat, cards: readonly CardId[], random: Random): number {
  const drawn = cards.filter((card) => game.hands[seat].includes(card));
  const kept = game.hands[seat].filter((card) => !drawn.includes(card));
  const possible = [...drawn, ...game.drawPile.filter((card) => !isCataclysm(game.cards[card]))];
  const otherwise = copyGame(game);
  let total = 0;
  for (let tried = 0; tried < OTHER_DRAWS; tried++) {
    const hand = new Set(kept);
    while (hand.size < game.hands[seat].length) hand.add(pick(random, possible));
    otherwise.hands[seat] = [...hand];
    total += chanceOf(otherwise, seat);
  }
  return chanceOf(game, seat) - total / OTHER_DRAWS;
}

/** For each seat, summed over its first hand and every draw. Over many games it averages zero. */
export function luckOf(journal: DigitalJournal, games: readonly Game[], random: Random): number[] {
  const luck = games[0].hands.map((hand, seat) => luckOfCards(games[0], seat, hand, random));
  for (let step = 1; step < games.length; step++) {
    for (const event of games[step].result ? [] : journal.eventsAt(step))
      if (event.type === 'drew')
        luck[event.seat] += luckOfCards(games[step], event.seat, event.cards, random);
  }
  return luck;
}
