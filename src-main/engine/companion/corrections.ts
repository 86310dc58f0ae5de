import { costOf, isAction, isBankable, isCataclysm } from '@shared/cards';
import type { EntryOf } from '@shared/companion/entries';
import { hueOf, manaCard, unnamedAction, withValues } from '@shared/companion/faces';
import type { OurCards } from '@shared/companion/our-cards';
import { Refused } from '@shared/refusal';
import { cardsToDraw } from '../table/turns';
import { admit } from './arrivals';
import { requirePlaying, type Game } from './game';
import { cardsOnTable, lay, lift, placeOf } from './places';

/** Moves, adds or removes any card, without using a play. */
export function moveCard(game: Game, entry: EntryOf<'move'>): void {
  const from = typeof entry.card === 'number' ? lift(game, entry.card) : null;
  const card = typeof entry.card === 'number' ? entry.card : admit(game, entry.card);
  if (!from && !entry.to) throw new Refused('Say where the card goes.');
  const to = entry.to && lay(game, card, entry.to);
  game.events.push({ type: 'moved', card, from, to, correction: entry.correction });
}

export function revalue(game: Game, { card, cost, value, action }: EntryOf<'revalue'>): void {
  const isPooled = placeOf(game, card).at === 'pool';
  const face = game.cards[card];
  if (isPooled && action === !isAction(face))
    game.cards[card] = action ? unnamedAction(value) : manaCard(value);
  else game.cards[card] = withValues(face, { cost, value });
  game.events.push({ type: 'revalued', card });
}

export function setTurn(game: Game, { active, playsUsed, round, runOuts }: EntryOf<'setTurn'>): void {
  requirePlaying(game, active);
  if (active !== game.active) {
    game.draw = cardsToDraw(game, game.emptyHands.includes(active));
    game.emptyHands = game.emptyHands.filter((marked) => marked !== active);
    game.zone = game.zone.map((conjured) => ({ ...conjured, fresh: false }));
  }
  game.dusk &&= runOuts >= game.runOuts;
  Object.assign(game, { active, playsUsed, round, runOuts, contenders: null });
  game.events.push({ type: 'turnSet', seat: active, playsUsed, round, runOuts });
}

/** New values for a color go for its cards on the table too, except those that were changed singly. */
export function relearn(game: Game, ourCards: OurCards): void {
  if (game.deck) throw new Refused('This game uses a known deck, whose cards are changed in the workshop.');
  const names = ourCards.actions.map(({ name }) => name.toLowerCase());
  const twice = ourCards.actions.find((_, index) => names.indexOf(names[index]) < index);
  if (twice) throw new Refused(`There is already a card called “${twice.name}”.`);
  if (
    ourCards.actions.some((card) => card.effect.type === 'mana' || !(isBankable(card) || isCataclysm(card)))
  )
    throw new Refused('Only action cards and cataclysms have named buttons.');
  for (const id of cardsOnTable(game)) {
    const card = game.cards[id];
    const hue = hueOf(card);
    const [old, now] = hue ? [game.ourCards.colors[hue], ourCards.colors[hue]] : [];
    if (now && old?.cost === costOf(card) && old.value === card.value) game.cards[id] = withValues(card, now);
  }
  game.ourCards = ourCards;
  game.rules.capturePlay = ourCards.capturePlay ?? game.rules.capturePlay;
  game.rules.discardPlay = ourCards.discardPlay ?? game.rules.discardPlay;
  game.events.push({ type: 'learned' });
}
