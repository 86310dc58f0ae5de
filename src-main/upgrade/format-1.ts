// Format 1 had a move and an event for each trick, and the companion had events of its own.
import { z } from 'zod';
import { applyChanges, changesBetween, isFields, type Fields } from '@shared/data/changes';
import { changeSchema } from '@shared/play/game-record';
import { Refused } from '@shared/data/refusal';
import { shaped } from '@shared/data/shaped';
import { msg, type Message } from '@shared/text/phrase';
import { companionFrom1 } from './companion-1';
import { digitalFrom1 } from './digital-1';
import { faultAt } from './faults';
import type { ModeUpgrade, Tagged } from './mode-upgrade';

const fields = z.looseObject({});
// Checked in place: a file may hold half a million, and an object schema copies each.
const events = z.array(z.custom<Tagged>((event) => isFields(event) && typeof event.type === 'string'));
const outline = z.looseObject({
  mode: z.enum(['digital', 'companion']),
  opening: z.looseObject({ events, position: fields }),
  log: z.array(
    z.discriminatedUnion('type', [
      z.looseObject({ type: z.literal('step'), move: fields, events, changes: z.array(changeSchema) }),
      z.looseObject({ type: z.enum(['undo', 'redo']) }),
    ]),
  ),
});

export function fromFormat1(stored: Fields): Fields {
  let place: Message | null = null;
  try {
    const game = shaped(outline, stored, 'game');
    if (game.mode === 'digital' && !game.deck) throw new Refused(msg('gameFile.needsDeck'));
    place = msg('gameFile.place.opening');
    const mode = (game.mode === 'digital' ? digitalFrom1 : companionFrom1)(stored) as ModeUpgrade;
    const { events, position: first } = game.opening;
    const upgraded = (old: Fields): Fields => ({ playsGained: 0, ...mode.position(old) });
    const positions = [{ old: first, now: upgraded(first) }];
    const opened = mode.step({ move: { type: 'none' }, events, before: first, after: first });
    const opening = { ...game.opening, events: opened.events, position: positions[0].now };
    let length = 0;
    const log = game.log.map((entry, index) => {
      place = msg('gameFile.place.entry', { entry: index + 1 });
      if (entry.type !== 'step') {
        length += entry.type === 'undo' ? -1 : 1;
        if (!positions[length]) throw new Refused(msg(`gameFile.cause.nothingTo.${entry.type}`));
        return entry;
      }
      const before = positions[length];
      const old = applyChanges(before.old, entry.changes);
      const now = upgraded(old);
      positions.splice(++length, Infinity, { old, now });
      const move = entry.move as Tagged;
      const told = mode.step({ move, events: entry.events, before: before.old, after: old });
      return { ...entry, ...told, changes: changesBetween(before.now, now) };
    });
    return { formatVersion: 2, ...stored, opening, log };
  } catch (error) {
    throw faultAt(place, error);
  }
}
