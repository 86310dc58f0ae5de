import { faceOf, kindOf, type Card, type CardId } from '@shared/game/cards';
import { storedColorName } from '@shared/game/colors';
import { colorOrWildName } from '@shared/play/companion/faces';
import { targetsOf } from '@shared/game/effects';
import type { EventOf } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import { castPlays } from '../../../src-main/engine/table/turns';
import { starting, type Entry } from './entry';

export async function enterCast(entry: Entry, { seat, card, target, picks }: EventOf<'cast'>): Promise<void> {
  const { hand, cards } = entry;
  const face = faceOf({ cards }, card);
  const showsNothing = picks.length === 0 && target === null && !('plays' in face.effect);
  if (showsNothing && castPlays(hand.screen.table, kindOf(face)) === 0) return void entry.unentered++;
  await entry.begin();
  const isPicked = (pick: CardId, index: number): boolean =>
    targetsOf(face.effect)[index].what === 'set'
      ? hand.colorOf(pick) === entry.colors.get(picks[index])
      : entry.isAlike(picks[index], pick);
  const { steps } = hand.screen;
  const isThisCard = (its: { seat: Seat; card: Card }): boolean =>
    its.seat === seat && its.card.name === face.name;
  const isDragged =
    (await hand.make(
      'cast',
      (move) => isThisCard(move) && move.target === target && move.picks.every(isPicked),
    )) || (await hand.take(({ prompt }) => prompt?.type === 'cast' && isThisCard(prompt)));
  if (!isDragged) await hand.press(hand.panel(seat), 'More', starting(face.name));
  if (hand.screen.steps === steps)
    for (const [index, { whose, what }] of targetsOf(face.effect).entries()) {
      const pick = cards[picks[index]];
      const color = entry.colors.get(picks[index]);
      const row = hand.sheet.getByRole('group', {
        name: hand.screen.names[whose === 'you' ? seat : (target ?? seat)],
      });
      await hand.press(
        row,
        what === 'ward'
          ? pick.name
          : what === 'set' && color
            ? starting(storedColorName(color))
            : entry.labelOf(picks[index]),
      );
    }
  if (entry.following('stopped').length > 0) await hand.press(hand.bars, /^Stopped by/);
}

export async function enterCataclysm(entry: Entry, { card }: EventOf<'cataclysm'>): Promise<void> {
  const { hand } = entry;
  const losses = entry
    .following('paid', 'lost', 'unveiled', 'discarded')
    .flatMap((event) =>
      event.type === 'unveiled'
        ? { ...event, cards: [event.card] }
        : (event.type === 'paid' || event.type === 'lost') && event.cards.length > 0
          ? event
          : [],
    );
  if (losses.length === 0) return void entry.unentered++;
  await hand.press(hand.bars, 'Cataclysm', entry.nameOf(card));
  if ((await hand.sheet.count()) === 0) {
    if (losses.every(({ seat, cards }) => entry.isEntered(seat, cards))) return;
    await hand.press(hand.bars, 'Change the losses');
  }
  for (const { type, seat, cards } of losses) {
    const row = hand.sheet.getByRole('group', { name: hand.screen.names[seat] });
    if (type === 'unveiled') await hand.press(row, colorOrWildName(entry.colorOrWildOf(cards[0])));
    else await entry.choose(cards, row);
  }
  await hand.press(hand.sheet, 'Settle for everyone');
}
