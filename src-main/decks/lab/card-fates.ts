import { isAction, isCollectable, kindOf, type AnyCard, type CardId } from '@shared/game/cards';
import type { GameEvent } from '@shared/play/events';
import type { Materials } from '../../engine/table/table';
import { Average, Counts } from './counts';

/** Each card that an event takes out of a hand, or spends, and whether it was put to its own purpose. */
export function fatesIn(event: GameEvent, { cards }: Materials): [CardId, boolean][] {
  const all = (some: (AnyCard | null)[], isUsed: boolean): [CardId, boolean][] =>
    some.filter((card) => typeof card === 'number').map((card) => [card, isUsed]);
  switch (event.type) {
    case 'banked':
      return all([event.card], kindOf(cards[event.card]) === 'mana');
    case 'discarded':
      return all(event.cards ?? [], false);
    case 'attacked':
      return all([event.card, ...event.enhancements], true);
    case 'defended':
      return all([event.ward], true);
    case 'conjured':
    case 'unveiled':
    case 'wardSet':
    case 'cast':
    case 'stopped':
      return all([event.card], true);
    default:
      return [];
  }
}

/** Where cards go when they leave a hand, over many games. */
export class CardFates {
  readonly laid = new Counts<'color' | 'wild'>();
  readonly playedForAction = new Counts<string>();
  readonly discards = new Average();
  readonly zoneCaptures = new Average();

  add(events: readonly GameEvent[], materials: Materials): void {
    const { cards, rules } = materials;
    const manaOnly = new Set<CardId>();
    const setUp = new Set<CardId>();
    const newInZone = new Set<CardId>();
    let discards = 0;
    let zoneCaptures = 0;
    for (const event of events) {
      for (const [card, isUsed] of fatesIn(event, materials)) {
        const face = cards[card];
        // A ward that is set up and later spent has left the hand once.
        const wasSetUp = setUp.delete(card) && event.type === 'defended';
        if (isCollectable(face)) this.laid.add(kindOf(face) === 'wild' ? 'wild' : 'color', isUsed);
        else if (isAction(face) && !manaOnly.has(card) && !wasSetUp)
          this.playedForAction.add(face.name, isUsed);
      }
      if (event.type === 'turnStarted') newInZone.clear();
      else if (event.type === 'conjured' || event.type === 'unveiled') newInZone.add(event.card);
      else if (event.type === 'recovered' && event.into === 'zone') newInZone.add(event.card);
      else if (event.type === 'recovered') manaOnly.delete(event.card);
      else if (event.type === 'lost') event.cards.forEach((card) => newInZone.add(card));
      else if (event.type === 'captured' && !newInZone.has(event.card)) zoneCaptures++;
      else if (event.type === 'discarded' && event.reason === 'choice') discards++;
      else if (event.type === 'wardSet') setUp.add(event.card);
      else if (event.type === 'banked' && rules.bankedActions === 'stayMana') manaOnly.add(event.card);
      else if (event.type === 'returned') event.cards.forEach((card) => manaOnly.delete(card));
    }
    this.discards.add(discards);
    this.zoneCaptures.add(zoneCaptures);
  }
}
