import { expect, test } from 'vitest';
import { isCataclysm } from '@shared/game/cards';
import { BOT_LEVELS } from '@shared/play/players';
import { copyGame, openTask } from '../engine/digital/game';
import { seatView } from '../engine/digital/view';
import { seededRandom, shuffle } from '../engine/random';
import { botMove } from './match';
import { positions } from './testing/positions';

/** Moves every card hidden from `seat` to another hidden place, without the bots' own sampler. */
function withOtherSecrets(game, seat, random) {
  const other = copyGame(game);
  const task = openTask(game);
  const scried = task?.type === 'scry' ? task.count : 0;
  const known = [...game.shown, ...(game.seen?.[seat] ?? [])];
  const places = [
    ...other.hands.flatMap((pile, holder) =>
      pile.flatMap((card, at) => (holder === seat || known.includes(card) ? [] : { pile, at, card })),
    ),
    ...other.drawPile.flatMap((card, at, pile) =>
      game.buriedBy[at] === seat || at >= pile.length - scried ? [] : { pile, at, card },
    ),
  ];
  // Cataclysms stay in the pile, and Summon shows which colors are there.
  const staysPut = ({ card }) =>
    isCataclysm(game.cards[card]) || (task?.type === 'summon' && game.cards[card].effect.type === 'color');
  const ring = shuffle(
    random,
    places.filter((place) => !staysPut(place)),
  );
  ring.forEach(({ pile, at }, index) => (pile[at] = ring[(index + 1) % ring.length].card));
  const unknown = places.filter(({ pile }) => pile === other.drawPile);
  const reordered = shuffle(
    random,
    unknown.map(({ pile, at }) => pile[at]),
  );
  unknown.forEach(({ pile, at }, index) => (pile[at] = reordered[index]));
  other.random = [random.next(), random.next(), random.next(), 1];
  return other;
}

test.each(BOT_LEVELS)('changing every hidden card never changes the move of %s', (level) => {
  let changed = 0;
  for (const players of [2, 4]) {
    const random = seededRandom(players);
    for (const { game, seat, moves } of positions(players, 11)) {
      if (level === 'archmage' && moves % 3 > 0) continue;
      const other = withOtherSecrets(game, seat, random);
      if (other.hands.join() !== game.hands.join()) changed++;
      expect(JSON.stringify(seatView(other, seat))).toBe(JSON.stringify(seatView(game, seat)));
      const [move, otherMove] = [game, other].map((world) =>
        botMove(level, world, seat, seededRandom(moves), 8),
      );
      expect(otherMove).toEqual(move);
    }
  }
  expect(changed).toBeGreaterThan(50);
});
