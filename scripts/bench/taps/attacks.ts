import { faceOf } from '@shared/game/cards';
import { storedColorName } from '@shared/game/colors';
import type { CompanionMoveOf } from '@shared/play/companion/moves';
import type { EventOf, GameEvent } from '@shared/play/events';
import { starting, type Entry } from './entry';

export async function enterAttack(
  entry: Entry,
  { seat, card, enhancements, color, targets }: EventOf<'attacked'>,
): Promise<void> {
  const { hand } = entry;
  await entry.begin();
  const { name, effect } = faceOf({ cards: entry.cards }, card ?? 0);
  const isThisAttack = (move: CompanionMoveOf<'attack'>): boolean =>
    move.using?.name === name && move.color === color && (move.target ?? targets[0]) === targets[0];
  if (await hand.make('attack', isThisAttack))
    for (const boost of enhancements) await hand.press(hand.bars, `+ ${entry.nameOf(boost)}`);
  else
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
    event.type === 'paid' && entry.isEntered(event.seat, event.cards);
  if (answers.every(isPaid)) return;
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
      await hand.press(hand.sheet, ...(targets.length > 1 ? ['Defend'] : []), entry.nameOf(event.ward ?? 0));
    } else if (event.type === 'paid' && (hand.screen.debts.length > 0 || !isPaid(event)))
      await pay(entry, event);
  }
}

async function pay(entry: Entry, { cards }: EventOf<'paid'>): Promise<void> {
  const { hand } = entry;
  if (hand.screen.debts.length === 0) await hand.press(hand.bars, 'Change payment');
  await entry.choose(cards);
  await hand.press(hand.sheet, /^Pay( nothing)?$/);
}
