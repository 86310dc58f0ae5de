import type { CardId } from '@shared/game/cards';
import type { Threat } from '@shared/play/aids';
import type { TableView } from '@shared/play/table-view';
import { cardName } from '@shared/text/names';
import { list, msg, type Phrase } from '@shared/text/phrase';

/** "Ada could win on their next turn with Red from the zone." */
export function threatSentence(view: TableView, { seat, isNow, cards }: Threat, who: string): Phrase {
  const placed = (card: CardId): Phrase => {
    const isClaim = view.claims.some((claim) => claim.seat === seat && claim.cards.includes(card));
    const isInZone = view.zone.some((conjured) => conjured.card === card);
    const place = isClaim ? 'claim' : isInZone ? 'zone' : 'hand';
    return msg('aids.threat.card', { place, card: cardName(view.cards[card]) });
  };
  if (cards.length === 0) return msg('aids.threat.holds', { who });
  return msg('aids.threat.says', { who, isNow, cards: list(cards.map(placed)) });
}
