import type { Card, CardKind } from './cards';
import { colorName, type SetSizes } from './colors';
import { count, mana } from './words';

export const KIND_NAMES: Record<CardKind, string> = {
  mana: 'Mana',
  color: 'Color',
  wild: 'Wild',
  attack: 'Attack',
  enhancement: 'Enhancement',
  defense: 'Defense',
  trick: 'Trick',
  spell: 'Spell',
  deck: 'Deck',
  cataclysm: 'Cataclysm',
};

/** A card's text comes from its effect, so the two cannot disagree. */
export function cardText({ effect, value }: Card, setSizes: SetSizes): string {
  switch (effect.type) {
    case 'mana':
      return `Bank it in your pool, where it pays ${mana(value)}.`;
    case 'color':
      return `Capture for ${mana(effect.cost)}. A set of ${colorName(effect.color)} is ${count(setSizes[effect.color], 'card')}.`;
    case 'wild':
      return `Capture for ${mana(effect.cost)}. Stands in for any color.`;
    case 'attack':
      return `Attack ${effect.targets === 'one' ? 'one' : 'every'} opponent with power ${effect.power}, +1 for each of your cards of one color.`;
    case 'amplify':
      return `Play with an attack: +${effect.power} power.`;
    case 'echo':
      return `Play with an attack: ${effect.factor === 2 ? 'doubles its power' : `multiplies its power by ${effect.factor}`}.`;
    case 'ward': {
      const color = colorName(effect.color);
      return `Defends with ${effect.strength} + your ${color} cards, and stops any ${color} attack. Set up, it shields your ${color}.`;
    }
    case 'steal':
      return 'Take one of an opponent’s loose, unshielded cards.';
    case 'swap':
      return 'Trade one of your loose cards for one of an opponent’s loose, unshielded cards.';
    case 'usurp':
      return 'Take an opponent’s complete, unshielded set.';
    case 'resurrection':
      return 'Return one card from your pool to your hand. An action card has its action back.';
    case 'summon':
      return 'Take a color card from the discard or draw pile into your hand, and show it. Shuffle the draw pile.';
    case 'dispel':
      return 'Discard one of an opponent’s set-up wards.';
    case 'insight':
      return `Draw ${count(effect.draw, 'card')}. Uses no play.`;
    case 'scry':
      return `Look at the top ${count(effect.look, 'card')}. Keep one, not a cataclysm; the rest go under. Uses no play.`;
    case 'drought':
      return `Everyone discards ${mana(effect.mana)} from their pool, with no change, or all of it if they have less.`;
    case 'eclipse':
      return 'Everyone puts one of their loose, unshielded cards into the partition zone.';
    case 'tempest':
      return `Everyone discards down to ${count(effect.keep, 'card')} in hand.`;
    case 'rift':
      return 'Every set-up ward is discarded.';
    case 'tableOnly':
      return effect.text;
  }
}
