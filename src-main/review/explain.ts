import { isCollectable, isSameFace, type Card, type CardId } from '@shared/game/cards';
import type { Decision } from '@shared/library/review';
import type { SeatView } from '@shared/play/digital/view';
import type { Debt } from '@shared/play/table-view';
import { cardName, colorName } from '@shared/text/names';
import { list, msg, type Message } from '@shared/text/phrase';
import { reasonFor } from '../bots/reason';
import { openTask } from '../engine/digital/game';
import { reviewPayment } from '../engine/table/payment';
import { activationDebt } from '../engine/table/zone';

/** The cards of `played` that `best` holds on to. Parting with another copy of a card keeps nothing. */
function keptBy({ cards }: SeatView, played: CardId[], best: CardId[]): Card[] {
  const gone = best.map((card) => cards[card]);
  return played.flatMap((card) => {
    const at = gone.findIndex((its) => isSameFace(its, cards[card]));
    if (at < 0) return cards[card];
    gone.splice(at, 1);
    return [];
  });
}

function whyPayThus(view: SeatView, debt: Debt, played: CardId[], best: CardId[]): Message {
  const [given, better] = [played, best].map((cards) => reviewPayment(view, debt, cards));
  if (given.handsOverWin && !better.handsOverWin) return msg('reasons.better.handsOverWin');
  const saved = given.breaks.filter((color) => !better.breaks.includes(color));
  if (saved.length > 0)
    return msg('reasons.better.keepsSets', { colors: list(saved.map(colorName)), count: saved.length });
  const kept = keptBy(view, played, best);
  const colors = kept.filter(isCollectable);
  if (colors.length > 0) return msg('reasons.better.keepsColors', { cards: list(colors.map(cardName)) });
  if (better.total < given.total)
    return msg('reasons.better.paysLess', { amount: given.total - better.total });
  if (kept.length === 0) return msg('reasons.better.spares');
  return msg('reasons.better.keepsMana', { cards: list(kept.map(cardName)) });
}

/** Why the best move is better than the one played, or good if they are the same. `view` is from just before it. */
export function explain(view: SeatView, { played, best, loss, hadSureWin }: Decision): Message {
  if (hadSureWin) return msg(loss > 0 ? 'reasons.better.sureWin' : 'reasons.better.winKept');
  const task = openTask(view);
  if (played.type === 'pay' && best.type === 'pay' && task?.type === 'pay')
    return whyPayThus(view, task, played.cards ?? [], best.cards ?? []);
  if (loss === 0) return reasonFor(view, best);
  if (
    played.type === 'capture' &&
    best.type === 'capture' &&
    played.card === best.card &&
    played.color === best.color
  )
    return whyPayThus(view, activationDebt(view, view.seat, best.card), played.pay ?? [], best.pay ?? []);
  if (best.type === 'endTurn' && 'card' in played && view.hand.includes(played.card))
    return msg('reasons.better.holds', { card: cardName(view.cards[played.card]) });
  if (played.type === 'discardDown' && best.type === 'discardDown') {
    const kept = keptBy(view, played.cards, best.cards);
    if (kept.length > 0) return msg('reasons.better.keepsCards', { cards: list(kept.map(cardName)) });
  }
  return reasonFor(view, best);
}
