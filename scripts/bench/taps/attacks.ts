import { faceOf } from '@shared/game/cards';
import { storedColorName } from '@shared/game/colors';
import type { EventOf, GameEvent } from '@shared/play/events';
import { starting, type Entry } from './entry';

export async function enterAttack(
  entry: Entry,
  { seat, card, enhancements, color, targets }: EventOf<'attacked'>,
): Promise<void> {
  const { hand } = entry;
  await entry.begin('attack');
  const { name, effect } = faceOf({ cards: entry.cards }, card ?? 0);
  const { colors } = hand.screen.table.seats[seat];
  const strongest = colors.toSorted((a, b) => b.cards.length - a.cards.length).at(0)?.color ?? null;
  if (color === strongest) {
    await hand.press(hand.panel(targets[0]), `Hit with ${name}`);
    for (const boost of enhancements) await hand.press(hand.bars, `+ ${entry.nameOf(boost)}`);
  } else
    await hand.press(
      hand.panel(seat),
      'Attack',
      ...(hand.screen.faces.find((face) => face.effect.type === 'attack')?.name === name ? [] : [name]),
      ...enhancements.map((boost) => `${entry.nameOf(boost)}: more`),
      color ? starting(storedColorName(color)) : 'No color',
      effect.type === 'attack' && effect.targets === 'all'
        ? 'Everyone'
        : starting(hand.screen.names[targets[0]]),
    );

  const answers = entry
    .following('defended', 'paid')
    .filter((event) => event.type !== 'defended' || event.ward !== null);
  const isPaid = (event: GameEvent): boolean =>
    event.type === 'paid' &&
    hand.screen.events.some(
      (its) => its.type === 'paid' && its.seat === event.seat && entry.isAsEntered(event.cards, its.cards),
    );
  if (answers.every(isPaid)) return;
  hand.purpose = answers.some(({ type }) => type === 'defended') ? 'defense' : 'changed payment';
  const first = answers.find((event) => event.type === 'defended');
  const setUp =
    first &&
    hand.bars.getByLabel(`${hand.screen.names[first.seat]} defends with ${entry.nameOf(first.ward ?? 0)}`);
  const isOffered = setUp !== undefined && targets.length === 1 && (await setUp.count()) > 0;
  if (isOffered) await hand.tap(setUp);
  else await hand.press(hand.bars, first ? 'Defend' : 'Change payment');
  for (const event of answers) {
    if (isOffered && event === first) continue;
    if (event.type === 'defended') {
      hand.purpose = 'defense';
      await hand.press(hand.sheet, ...(targets.length > 1 ? ['Defend'] : []), entry.nameOf(event.ward ?? 0));
    } else if (event.type === 'paid' && (hand.screen.debts.length > 0 || !isPaid(event)))
      await pay(entry, event);
  }
}

async function pay(entry: Entry, { cards }: EventOf<'paid'>): Promise<void> {
  const { hand } = entry;
  hand.purpose = 'changed payment';
  if (hand.screen.debts.length === 0) await hand.press(hand.bars, 'Change payment');
  const suggested = await hand.sheet
    .locator('.suggested')
    .evaluateAll((all) => all.map((card) => card.ariaLabel ?? ''));
  const rest = cards.reduce((left, card) => {
    const at = left.findIndex((label) =>
      entry.labelOf(entry.cards[card], entry.colors.get(card)).test(label),
    );
    return at < 0 ? [...left, ''] : left.toSpliced(at, 1);
  }, suggested);
  if (rest.length > 0) await entry.choose(cards);
  await hand.press(hand.sheet, /^Pay( nothing)?$/);
}
