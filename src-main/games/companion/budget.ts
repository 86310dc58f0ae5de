// What guests may add to one game's log. It is read off the log, so no restart or new name resets it.
import type { LogEntry } from '@shared/play/game-record';
import { LIBRARY_LIMITS, MEGABYTE } from '@shared/library/limits';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';

/** Some 3,000 entries for each guest, where a whole game has about 200. The host always keeps half of the log. */
export const GUEST_BUDGET = { each: MEGABYTE, all: LIBRARY_LIMITS.log / 2 };

const sizes = new WeakMap<LogEntry, number>();

export function checkBudget(log: readonly LogEntry[], device: string): void {
  let own = 0;
  let all = 0;
  for (const entry of log) {
    if (!entry.sender) continue;
    const size = sizes.get(entry) ?? Buffer.byteLength(JSON.stringify(entry));
    sizes.set(entry, size);
    all += size;
    if (entry.sender.device === device) own += size;
  }
  if (own > GUEST_BUDGET.each || all > GUEST_BUDGET.all) throw new Refused(msg('companion.refusal.budget'));
}
