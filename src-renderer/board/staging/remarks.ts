import { characterOf } from '@shared/play/characters';
import type { SeenEvent } from '@shared/play/events';
import type { Player } from '@shared/play/players';
import type { Seat } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import type { Mark } from './marks';

/** The things that each character may say on each occasion. */
const REMARKS = {
  gloats: ['gloats1', 'gloats2'],
  stung: ['stung1', 'stung2'],
  set: ['set1', 'set2'],
  wins: ['wins'],
} as const;

type Chance = [speaker: Seat, occasion: keyof typeof REMARKS];

const HARD_HIT = 5;

function contest(winner: Seat, loser: Seat): Chance[] {
  return [
    [winner, 'gloats'],
    [loser, 'stung'],
  ];
}

/** Who might speak, and on what occasion. */
function occasionsIn(event: SeenEvent): Chance[] {
  switch (event.type) {
    case 'gameEnded':
      return event.result.winners.map((seat) => [seat, 'wins']);
    case 'setCompleted':
      return [[event.seat, 'set']];
    case 'took':
    case 'swapped':
      return contest(event.seat, event.from);
    case 'stopped':
      return contest(event.seat, event.caster);
    case 'defended':
      if (event.held) return [[event.attacker, 'stung']];
      return event.owed >= HARD_HIT ? contest(event.attacker, event.seat) : [];
    default:
      return [];
  }
}

/** At most one character speaks. The step picks who and what, so a replay says the same. */
export function remarkOn(
  events: readonly SeenEvent[],
  players: readonly Player[],
  step: number,
): Mark | null {
  const remarks = events.toReversed().flatMap((event) => {
    const lines = occasionsIn(event).flatMap(([seat, occasion]) => {
      const character = characterOf(players[seat]);
      if (!character) return [];
      return REMARKS[occasion].map((remark): Mark => ({
        at: `face-${seat}`,
        words: msg(`characters.${character.id}.${remark}`),
        tone: 'remark',
      }));
    });
    return lines.length > 0 ? lines[step % lines.length] : [];
  });
  return remarks.at(0) ?? null;
}
