import type { CardId } from '@shared/cards';
import { colorName } from '@shared/colors';
import type { Move } from '@shared/digital/moves';
import type { PublicView } from '@shared/digital/view';
import type { Seat } from '@shared/table';
import { list } from '@shared/words';

/** A move as an instruction: "Steal Ada’s Red". */
export function moveInWords(move: Move, view: PublicView, nameOf: (seat: Seat) => string): string {
  const name = (card: CardId): string => view.cards[card].name;
  const names = (cards: CardId[]): string => list(cards.map(name));
  const theirs = (card: CardId): string => {
    const owner = view.seats.findIndex(
      ({ collection, wards }) => wards.includes(card) || collection.some((held) => held.card === card),
    );
    return `${nameOf(owner)}’s ${name(card)}`;
  };
  switch (move.type) {
    case 'bank':
      return `Bank ${name(move.card)}`;
    case 'conjure':
      return `Conjure ${name(move.card)}`;
    case 'capture':
      return `Capture ${name(move.card)}${view.cards[move.card].effect.type === 'wild' ? ` as ${colorName(move.color)}` : ''}`;
    case 'moveWild':
      return `Move ${name(move.card)} to ${colorName(move.color)}`;
    case 'attack': {
      const through = move.color ? ` through ${colorName(move.color)}` : '';
      return `Attack ${move.target === null ? 'everyone' : nameOf(move.target)} with ${names([move.card, ...move.enhancements])}${through}`;
    }
    case 'setWard':
      return `Set up ${name(move.card)}`;
    case 'steal':
      return `Steal ${theirs(move.take)}`;
    case 'swap':
      return `Swap your ${name(move.give)} for ${theirs(move.take)}`;
    case 'usurp':
      return `Usurp ${nameOf(move.target)}’s ${colorName(move.color)} set`;
    case 'resurrect':
      return `Resurrect ${name(move.take)}`;
    case 'dispel':
      return `Dispel ${theirs(move.take)}`;
    case 'cast':
      return `Play ${name(move.card)}`;
    case 'discard':
      return `Discard ${name(move.card)}`;
    case 'endTurn':
      return 'End your turn';
    case 'defend':
      return move.ward === null ? 'Do not defend' : `Spend ${name(move.ward)}`;
    case 'pay':
      return move.cards ? `Pay with ${names(move.cards)}` : 'Pay as suggested';
    case 'discardDown':
      return `Discard ${names(move.cards)}`;
    case 'drop':
      return `Give up ${name(move.card)}`;
    case 'keep':
      return `Keep ${name(move.card)}`;
    case 'summon':
      return `Summon ${colorName(move.color)}`;
    case 'concede':
      return 'Concede';
  }
}
