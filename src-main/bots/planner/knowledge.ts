import type { SeatView } from '@shared/play/digital/view';
import type { Seat, TablePosition } from '@shared/play/table';
import { openTask, type Game } from '../../engine/digital/game';
import { peekedAt } from '../../engine/digital/hands';
import { summonableColors, topCards } from '../../engine/digital/piles';
import { knownInHands } from '../../engine/digital/view';
import type { Materials } from '../../engine/table/table';

type Piles = 'discardPile' | 'played' | 'struck' | 'manaOnly' | 'tasks';
type Hands = 'seat' | 'hand' | 'handSizes' | 'shown' | 'scrying' | 'peeking' | 'summonable';

/** The part of a seat's view that a bot plans from. */
export type Knowledge = Materials & TablePosition & Pick<SeatView, Piles | Hands>;

const NONE: never[] = [];

/** Far quicker than a whole view, as it shares the game's piles. It holds only until the next move. */
export function knowledgeOf(game: Game, seat: Seat): Knowledge {
  const task = openTask(game)?.seat === seat ? openTask(game) : undefined;
  const peeked = peekedAt(task);
  return {
    cards: game.cards,
    setSizes: game.setSizes,
    rules: game.rules,
    seats: game.seats,
    zone: game.zone,
    dealer: game.dealer,
    active: game.active,
    round: game.round,
    playsUsed: game.playsUsed,
    playsGained: game.playsGained,
    runOuts: game.runOuts,
    result: game.result,
    discardPile: game.discardPile,
    played: game.played,
    struck: game.struck,
    manaOnly: game.manaOnly,
    tasks: game.tasks,
    seat,
    hand: game.hands[seat],
    handSizes: game.hands.map((hand) => hand.length),
    shown: knownInHands(game, seat),
    scrying: task?.type === 'scry' ? topCards(game, task.count) : NONE,
    peeking: peeked === null ? NONE : game.hands[peeked],
    summonable: task?.type === 'summon' ? summonableColors(game) : NONE,
  };
}
