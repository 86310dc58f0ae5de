// Format 2 had no corrections, and recorded a tallied pool as so many cards of ◇1.
import { isFields, type Fields } from '@shared/data/changes';

/** Adds `tallied` to a companion's position, whether it is a game's or a kept ruling's. */
export function withNothingTallied(position: unknown): unknown {
  return isFields(position) && Array.isArray(position.seats)
    ? { tallied: position.seats.map(() => 0), ...position }
    : position;
}

export function fromFormat2(stored: Fields): Fields {
  if (stored.formatVersion !== 2) return stored;
  const { mode, opening } = stored;
  return mode === 'companion' && isFields(opening)
    ? { ...stored, formatVersion: 3, opening: { ...opening, position: withNothingTallied(opening.position) } }
    : { ...stored, formatVersion: 3 };
}
