import { faceOf, kindOf, type CardId } from '@shared/game/cards';
import { storedColorName } from '@shared/game/colors';
import { colorOrWildName } from '@shared/play/companion/faces';
import { targetsOf } from '@shared/game/effects';
import type { EventOf } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import { castPlays } from '../../../src-main/engine/table/turns';
import { starting, type Entry } from './entry';
import type { Hand } from './hand';

export async function enterCast(entry: Entry, { seat, card, target, picks }: EventOf<'cast'>): Promise<void> {
  const { hand, cards } = entry;
  const face = faceOf({ cards }, card);
  const { type } = face.effect;
  const showsNothing = picks.length === 0 && target === null && !('plays' in face.effect);
  if (showsNothing && castPlays(hand.screen.table, kindOf(face)) === 0) return void entry.unentered++;
  await entry.begin(type === 'steal' || type === 'usurp' || type === 'swap' ? 'trick' : 'spell');
  const tileOf = (owner: Seat, pick: CardId): ReturnType<Hand['tile']> =>
    hand.tile(owner, entry.colors.get(pick) ?? '');
  const { steps } = hand.screen;
  if (target !== null && type === 'swap') await hand.drag(tileOf(seat, picks[1]), tileOf(target, picks[0]));
  else if (
    target !== null &&
    hand.purpose === 'trick' &&
    !(type === 'usurp' && hasSpare(entry, target, picks[0]))
  )
    await hand.drag(tileOf(target, picks[0]), hand.panel(seat).locator('h2'));
  else if (targetsOf(face.effect).at(0)?.what === 'pool')
    await hand.drag(
      hand
        .panel(seat)
        .locator('[data-hue=mana]', { hasText: String(cards[picks[0]].value) })
        .first(),
      hand.lastStep,
    );
  else await hand.press(hand.panel(seat), 'More', starting(face.name));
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
            : entry.labelOf(pick, color),
      );
    }
  if (entry.following('stopped').length > 0) await hand.press(hand.bars, /^Stopped by/);
}

function hasSpare(entry: Entry, seat: Seat, card: CardId): boolean {
  return entry.hand.screen.table.seats[seat].colors.some(
    ({ color, cards, need }) => color === entry.colors.get(card) && cards.length > need,
  );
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
  hand.purpose = 'cataclysm';
  await hand.press(hand.bars, 'Cataclysm', entry.nameOf(card));
  const isEntered = ({ seat, cards }: (typeof losses)[number]): boolean =>
    hand.screen.events.some(
      (its) =>
        (its.type === 'paid' || its.type === 'lost') &&
        its.seat === seat &&
        entry.isAsEntered(cards, its.cards),
    );
  if ((await hand.sheet.count()) === 0) {
    if (losses.every(isEntered)) return;
    await hand.press(hand.bars, 'Change the losses');
  }
  for (const { type, seat, cards } of losses) {
    const row = hand.sheet.getByRole('group', { name: hand.screen.names[seat] });
    const [first] = cards;
    const isRaised = row
      .locator('.suggested')
      .and(row.getByLabel(entry.labelOf(entry.cards[first], entry.colors.get(first))));
    if (type === 'unveiled') await hand.press(row, colorOrWildName(entry.colorOrWildOf(first)));
    else if (cards.length > 1 || (await isRaised.count()) === 0) await entry.choose(cards, row);
  }
  await hand.press(hand.sheet, 'Settle for everyone');
}
