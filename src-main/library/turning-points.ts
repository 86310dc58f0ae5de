import type { GameEvent } from '@shared/digital/events';
import type { TurningPoint } from '@shared/library/replay';
import { isolate } from '@shared/words';
import { MODES, type AnyJournal } from './modes';

/** Both modes name these events alike. */
function kindOf(event: GameEvent): TurningPoint['kind'] | null {
  const { type } = event;
  if (type === 'setCompleted' || type === 'setBroken' || type === 'cataclysm') return type;
  if (type === 'gameEnded') return 'end';
  return type === 'defended' && event.held ? 'attackLost' : null;
}

export function turningPoints({ header, timeline, openingEvents }: AnyJournal): TurningPoint[] {
  const mode = MODES[header.mode];
  const name = (seat: number): string => isolate(header.players[seat].name);
  return [{ move: null, events: openingEvents }, ...timeline.steps].flatMap(({ move, events }, step) =>
    (events as GameEvent[]).flatMap((event) => {
      const kind = kindOf(event);
      if (!kind) return [];
      const position = timeline.positionAt(step);
      const text =
        event.type === 'defended'
          ? `${name(event.attacker)} loses an attack on ${name(event.seat)}.`
          : mode
              .tell(header, position, step, { move, events: [event] })
              .map((line) => line.text)
              .join(' ');
      return { step, round: mode.tableAt(header, position).round, kind, text };
    }),
  );
}
