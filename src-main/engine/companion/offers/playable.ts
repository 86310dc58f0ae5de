// The cards that a sheet lists, and what must be asked before each can be entered.
import { isCast, isCataclysm, kindOf, type Card } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { asksWhichCards, EFFECTS, isAimed, targetsOf } from '@shared/game/effects';
import { facesOfType, unnamed, wardCard } from '@shared/play/companion/faces';
import { COMMON_EFFECTS, type Offers, type Playable } from '@shared/play/companion/offers';
import type { Scene } from './caller';

function playable(card: Card): Playable {
  const { effect } = card;
  const isPointed = isAimed(effect) || targetsOf(effect).length > 0;
  // A deck card moves nothing that lies face up.
  if (effect.type === 'tableOnly' && effect.kind !== 'deck') return { card, isPointed, asks: 'outcome' };
  return { card, isPointed, asks: asksWhichCards(effect) ? 'losses' : null };
}

/** O20: a known deck's defense cards, or else one for each color. */
function wardsOf({ deck, faces }: Scene): Card[] {
  const named = faces.filter((card) => kindOf(card) === 'defense');
  const untaught = COLORS.filter(
    (color) => !named.some(({ effect }) => effect.type === 'ward' && effect.color === color),
  );
  return deck && named.length > 0 ? named : [...named, ...untaught.map(wardCard)];
}

export function playableCards(scene: Scene): Pick<Offers, 'casts' | 'cataclysms' | 'wards'> {
  const untaught = COMMON_EFFECTS.filter((type) => facesOfType(scene, type).length === 0);
  const casts = [...untaught.map((type) => unnamed(EFFECTS[type].sample)), ...scene.faces.filter(isCast)];
  return {
    casts: casts.map(playable),
    cataclysms: scene.faces.filter(isCataclysm).map(playable),
    wards: wardsOf(scene),
  };
}
