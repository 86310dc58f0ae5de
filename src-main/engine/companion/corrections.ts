import { breach, Breached } from '@shared/play/breach';
import { costOf, isAction, isBankable, isCataclysm, isSameFace, type Card } from '@shared/game/cards';
import type { CompanionMoveOf } from '@shared/play/companion/moves';
import {
  colorOrWildOf,
  learnedFaces,
  manaCard,
  unnamedAction,
  UNPRICED,
  withValues,
} from '@shared/play/companion/faces';
import type { OurCards } from '@shared/play/companion/our-cards';
import { cardsOnTable } from '../table/table';
import { cardsToDraw } from '../table/turns';
import { requirePlaying, type Game } from './game';
import { lay, lift, placeOf } from './places';
import { admit } from './shown-cards';
import { requirePools } from './unknowns';

/** Moves, adds or removes any card, without using a play. */
export function moveCard(game: Game, move: CompanionMoveOf<'moveCard'>): void {
  const from = typeof move.card === 'number' ? lift(game, move.card) : null;
  // A tally took mana from that pool without naming cards, so ask what is in it before moving one.
  if (from?.at === 'pool' && game.tallied[from.seat] < 0) requirePools(game, [from.seat]);
  const card = typeof move.card === 'number' ? move.card : admit(game, move.card);
  if (!from && !move.to) throw new Breached(breach(null, 'nowhere'));
  const to = move.to && lay(game, card, move.to);
  game.events.push({
    type: 'moved',
    card,
    from,
    to,
    correction: move.correction,
    ...(move.opening && { opening: true }),
  });
}

export function revalue(game: Game, { card, cost, value, action }: CompanionMoveOf<'revalue'>): void {
  const place = placeOf(game, card);
  const face = game.cards[card];
  if (place.at === 'pool' && action === !isAction(face))
    game.cards[card] = action ? unnamedAction(value) : manaCard(value);
  else game.cards[card] = withValues(face, { cost, value });
  game.events.push({ type: 'revalued', card, was: face, place });
}

export function setTurn(
  game: Game,
  { active, playsUsed, round, runOuts, opening }: Omit<CompanionMoveOf<'setTurn'>, 'type'>,
): void {
  requirePlaying(game, active);
  if (active !== game.active) {
    game.playsGained = 0;
    game.draw = cardsToDraw(game, game.emptyHands.includes(active));
    game.emptyHands = game.emptyHands.filter((marked) => marked !== active);
    game.zone = game.zone.map((conjured) => ({ ...conjured, fresh: false }));
  }
  game.dusk &&= runOuts >= game.runOuts;
  Object.assign(game, { active, playsUsed, round, runOuts, contenders: null });
  game.events.push({ type: 'turnSet', seat: active, playsUsed, round, runOuts, ...(opening && { opening }) });
}

export function reseat(game: Game, { order }: CompanionMoveOf<'reseat'>): void {
  if (order.toSorted().join() !== [...game.seats.keys()].join())
    throw new Breached(breach(null, 'badSeating'));
  game.order = order;
  game.events.push({ type: 'reseated', order });
}

function changesTo(before: OurCards, after: OurCards): { was: Card | null; now: Card | null }[] {
  const old = learnedFaces(before);
  const fresh = learnedFaces(after);
  return [...new Set([...fresh, ...old].map(({ name }) => name))].flatMap((name) => {
    const [was, now] = [old, fresh].map((cards) => cards.find((card) => card.name === name) ?? null);
    return was && now && isSameFace(was, now) ? [] : { was, now };
  });
}

/** Changes what is known of the table's cards. Cards on the table get their color's new values, unless changed singly. */
export function relearn(game: Game, ourCards: OurCards): void {
  if (game.deck) throw new Breached(breach(null, 'knownDeck'));
  const names = ourCards.actions.map(({ name }) => name.toLowerCase());
  const twice = ourCards.actions.find((_, index) => names.indexOf(names[index]) < index);
  if (twice) throw new Breached(breach(null, 'nameTaken', { card: twice.name }));
  if (
    ourCards.actions.some((card) => card.effect.type === 'mana' || !(isBankable(card) || isCataclysm(card)))
  )
    throw new Breached(breach(null, 'notAnAction'));
  for (const id of cardsOnTable(game)) {
    const card = game.cards[id];
    const colorOrWild = colorOrWildOf(card);
    const [old, now] = colorOrWild ? [game.ourCards.colors[colorOrWild], ourCards.colors[colorOrWild]] : [];
    const { cost, value } = old ?? UNPRICED;
    if (now && cost === costOf(card) && value === card.value) game.cards[id] = withValues(card, now);
  }
  const changes = changesTo(game.ourCards, ourCards);
  const answers = [ourCards.capturePlay, ourCards.discardPlay].flatMap((answer) =>
    answer && answer !== game.ourCards.capturePlay && answer !== game.ourCards.discardPlay ? answer : [],
  );
  game.ourCards = ourCards;
  game.rules.capturePlay = ourCards.capturePlay ?? game.rules.capturePlay;
  game.rules.discardPlay = ourCards.discardPlay ?? game.rules.discardPlay;
  if (changes.length > 0 || answers.length === 0) game.events.push({ type: 'learned', changes });
  for (const answer of answers) game.events.push({ type: 'answered', answer });
}
