import type { CardId } from '@shared/game/cards';
import type { Collected } from '@shared/play/table';
import { cardMoves } from '../engine/digital/card-moves';
import { isManaOnly, type Game } from '../engine/digital/game';
import { totalValue } from '../engine/table/table';
import { playsLeft } from '../engine/table/turns';
import { cardsToWin } from '../engine/table/winning';
import { capturePlays, mayCapture } from '../engine/table/zone';

/** What the active player's cards could do this turn, if everything went their way. */
function meansOf(game: Game): {
  plays: number;
  tricks: number;
  summons: number;
  sweeps: boolean;
  revives: boolean;
} {
  const deck = cardMoves(game.cards);
  const hand = game.hands[game.active];
  const usable = hand.filter((card) => !isManaOnly(game, card));
  const revives = usable.some((card) => deck[card].parts.some(({ does }) => does === 'return'));
  const means = { plays: playsLeft(game), tricks: 0, summons: 0, sweeps: false, revives };
  for (const card of revives ? [...hand, ...game.seats[game.active].pool] : usable) {
    if (deck[card].kind === 'attack') means.sweeps = true;
    for (const part of deck[card].parts) {
      if (part.does === 'gainPlays') means.plays += part.amount;
      else if (part.does === 'summon') means.summons++;
      else if (part.does === 'take' && part.what === 'set') means.sweeps = true;
      else if (part.does === 'take' || part.does === 'swap') means.tricks++;
    }
  }
  if (means.plays === 0) return { ...means, tricks: 0, summons: 0, sweeps: false };
  return means;
}

/** True only where no line of so many moves can win. It spares the search most of its work. */
export function isHopeless(game: Game, moves: number): boolean {
  const { plays, tricks, summons, sweeps, revives } = meansOf(game);
  const { collection, pool } = game.seats[game.active];
  const deck = cardMoves(game.cards);
  // A rival may pay with a card that can then be brought to the hand, and do anything.
  if (sweeps && revives) return false;

  const hand = game.hands[game.active];
  const inZone = game.zone.filter((conjured) => mayCapture(game, game.active, conjured));
  const capturable = [...hand, ...inZone.map(({ card }) => card)].filter(
    (card) => deck[card].captures.length > 0,
  );
  if (!sweeps) {
    const free = inZone.filter((conjured) => capturePlays(game, conjured) === 0).length;
    const most = Math.min(moves, plays + free, capturable.length + summons + tricks);
    if (cardsToWin(game, game.active) > most) return true;
  }

  const banked = hand
    .filter((card) => deck[card].captures.length === 0)
    .map((card) => game.cards[card].value);
  const mana = banked
    .sort((a, b) => b - a)
    .slice(0, plays)
    .reduce((sum, value) => sum + value, totalValue(game, pool));
  const asCollected = (card: CardId): Collected[] => {
    const [capture] = deck[card].captures;
    return capture?.type === 'capture' && (sweeps || deck[card].cost <= mana) ? [capture] : [];
  };
  const withinReach = [
    ...(sweeps || tricks > 0 ? game.seats.flatMap((seat) => seat.collection) : collection),
    ...[...capturable, ...(summons > 0 ? game.discardPile : [])].flatMap(asCollected),
  ];
  return cardsToWin(game, game.active, withinReach) > 0;
}
