import type { Card, CardId } from '@shared/cards';
import type { EntryOf } from '@shared/companion/entries';
import { owedSchema, type OpenDebt } from '@shared/companion/position';
import { Refused, type Breach } from '@shared/refusal';
import type { Debt } from '@shared/table-view';
import { attackPower, debtAfter, defenseOf, powerTerms } from '../table/attack';
import { checkPayable, checkPayment, pay, reviewPayment } from '../table/payment';
import { suggestPayment } from '../table/suggestion';
import { opponentsOf, remove, type Table } from '../table/table';
import { notice } from './arrivals';
import { nameOf, requirePlaying, warn, type Game } from './game';

/** Pays the chosen cards, or the suggested ones, and returns them. Paying too little is only a warning. */
export function settle(
  game: Game,
  debt: Debt,
  chosen: CardId[] | null,
  check = (cards: CardId[]): Breach | null => checkPayment(game, debt, cards),
): CardId[] {
  const cards = chosen ?? suggestPayment(game, debt);
  const unpayable = checkPayable(game, debt, cards);
  if (unpayable) throw new Refused(unpayable);
  warn(game, check(cards));
  game.review = reviewPayment(game, debt, cards);
  game.spent.push(...cards);
  pay(game, debt, cards);
  return cards;
}

function openDebt(game: Game, debt: Omit<OpenDebt, 'id' | 'parked'>): void {
  requirePlaying(game, debt.seat);
  if (debt.to !== null) requirePlaying(game, debt.to);
  if (debt.to === debt.seat) throw new Refused('A player cannot owe themselves.');
  if (!owedSchema.safeParse(debt.amount).success) throw new Refused('That is more than can be owed.');
  game.debts.push({ ...debt, id: game.debtsOpened++, parked: false });
}

function findDebt(game: Game, id: number): OpenDebt {
  const debt = game.debts.find((open) => open.id === id);
  if (!debt) throw new Refused('That payment has already been settled.');
  return debt;
}

function closeDebt(game: Game, id: number): Debt {
  const { seat, to, amount } = findDebt(game, id);
  game.debts = game.debts.filter((open) => open.id !== id);
  return { seat, to, amount };
}

/** The table with cards that never lie on it, whose ids follow the last real one. */
function imagining(game: Game, cards: Card[]): Table {
  return { ...game, cards: [...game.cards, ...cards] };
}

export function attack(game: Game, play: EntryOf<'attack'>): void {
  const { seat, color } = play;
  const named = [play.using, ...play.enhancements].filter((card) => card !== null);
  notice(game, ...named);
  let power = play.power;
  if (power === null) {
    if (play.using?.effect.type !== 'attack') throw new Refused('Enter the amount of the attack.');
    const table = imagining(game, named);
    const [card, ...enhancements] = named.map((_, index) => game.cards.length + index);
    power = attackPower(table, seat, { card, enhancements, color });
    game.power = { total: power, terms: powerTerms(table, seat, { card, enhancements, color }) };
  }
  const targets = play.target === null ? opponentsOf(game, seat) : [play.target];
  for (const target of targets)
    openDebt(game, { seat: target, to: seat, amount: power, cause: 'attack', color });
  game.events.push({ type: 'attacked', seat, using: named.map(({ name }) => name), color, power, targets });
}

/** R14, R15. What is owed afterwards takes the attack's place in the queue. */
export function defend(game: Game, { debt: id, ward, outcome }: EntryOf<'defend'>): void {
  const open = findDebt(game, id);
  const { seat, to: attacker, amount: power, color } = open;
  if (open.cause !== 'attack' || attacker === null)
    throw new Refused('There is no attack to defend against.');
  if (typeof ward !== 'number') notice(game, ward);
  else if (!remove(game.seats[seat].wards, ward))
    throw new Refused(`That is not one of ${nameOf(game, seat)}’s set-up wards.`);
  const face = typeof ward === 'number' ? game.cards[ward] : ward;
  if (!outcome && face?.effect.type !== 'ward') throw new Refused('Enter how the defense came out.');

  const defense = outcome
    ? { held: outcome.held, strength: 0 }
    : defenseOf(imagining(game, face ? [face] : []), seat, game.cards.length, { power, color });
  const debt = {
    ...debtAfter(game, attacker, seat, power, defense),
    ...(outcome && { amount: outcome.amount }),
  };
  const { held } = defense;
  Object.assign(open, debt, { cause: held ? 'lostAttack' : 'defendedAttack', parked: false });
  if (debt.amount === 0) closeDebt(game, id);
  game.events.push({
    type: 'defended',
    seat,
    attacker,
    using: face?.name ?? null,
    held,
    amount: debt.amount,
  });
}

export function payDebt(game: Game, id: number, chosen: CardId[] | null): void {
  const debt = closeDebt(game, id);
  game.events.push({ type: 'paid', ...debt, cards: settle(game, debt, chosen) });
}

export function owe(game: Game, { seat, to, amount }: Debt): void {
  openDebt(game, { seat, to, amount, cause: 'card', color: null });
  game.events.push({ type: 'owed', seat, to, amount });
}

export function park(game: Game, id: number): void {
  const debt = findDebt(game, id);
  debt.parked = true;
  game.events.push({ type: 'parked', seat: debt.seat, to: debt.to, amount: debt.amount });
}

export function waive(game: Game, id: number): void {
  game.events.push({ type: 'waived', ...closeDebt(game, id) });
}
