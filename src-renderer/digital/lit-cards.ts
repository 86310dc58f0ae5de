import type { CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import type { Picks } from '../board/picks';
import type { Session } from './session.svelte';

function cardsOf(move: Move): CardId[] {
  return move.type === 'attack' ? [move.card, ...move.enhancements] : 'card' in move ? [move.card] : [];
}

/** Cards that can be used for what they are for. Any card can be discarded, so that lights none. */
function playableCards(session: Session): CardId[] {
  const whyNot = session.screen.advice?.whyNot ?? {};
  return [...new Set(session.moves.flatMap(cardsOf))].filter((card) => !whyNot[card]);
}

/** What is lit: the open prompt's choices, the remedies' cards, or else the playable cards. Pressing any other card picks that up instead. */
export function picksFor(session: Session): Picks {
  const { picks, selection, isPlaying } = session;
  if (!isPlaying) return picks ?? {};
  const stopping = session.remedies?.flatMap(({ moves }) => moves.flatMap(cardsOf));
  return {
    cards: selection ? [] : stopping?.length ? stopping : playableCards(session),
    chosen: selection ? [selection.card] : [],
    ...picks,
    pickCards(cards) {
      const [card] = cards;
      if (picks?.cards?.includes(card)) picks.pickCards?.(cards);
      else session.selection = selection?.card === card ? null : { card };
    },
  };
}
