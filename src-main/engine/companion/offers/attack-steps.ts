import { asksWhichCards, stepsOf } from '@shared/game/effects';
import type { Offers } from '@shared/play/companion/offers';
import { wardingOf } from '../../effects/conditions';
import { seatsReached } from '../../effects/parts';
import type { Recorded } from '../record/entries';
import { groupOf } from '../record/record';
import { mayEnter, type Scene } from './caller';

/** R37: offered from when an attack is settled until the next entry, unless its answers leave none of its steps to do. */
export function attackStepsAfter(scene: Scene, entries: readonly Recorded[]): Offers['attackSteps'] {
  const { position, paysAtOnce: atOnce } = scene;
  const last = entries.at(-1);
  const group = last ? groupOf(entries, last.id) : [];
  const head = group.at(0);
  if (head?.move.type !== 'attack' || head.move.using?.effect.type !== 'attack' || position.result)
    return null;
  if (position.debts.some((open) => head.debts.some(({ id }) => id === open.id))) return null;
  const { seat, using: card } = head.move;
  const events = group.flatMap((entry) => entry.events);
  const defenses = events.filter((event) => event.type === 'defended');
  const met = events
    .flatMap((event) => (event.type === 'attacked' ? event.targets : []))
    .map((target) => {
      const defense = defenses.find((its) => its.seat === target);
      return { target, warding: defense ? wardingOf(defense) : 'none' };
    });
  const isDue = met.some((answer) =>
    stepsOf(card.effect).some(
      (part) => seatsReached({ table: position, you: seat, ...answer }, part).length > 0,
    ),
  );
  const move = { type: 'attackSteps', seat, card, met, lost: null, atOnce } as const;
  return isDue && mayEnter(scene, move) ? { move, asks: asksWhichCards(card.effect) } : null;
}
