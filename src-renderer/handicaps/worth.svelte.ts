import type { Reply } from '@shared/ipc/call';
import type { HandicapTable, HandicapWorth } from '@shared/ipc/handicaps';
import { ask } from '../app/ipc';

/** Long enough that a run of presses on a stepper asks only once. */
const SETTLE_MS = 400;

/** The bots' answer for a table, kept up to date, and undefined until it comes. Call it while a component initializes. */
export function worthOfTable(table: () => HandicapTable | null): {
  readonly reply: Reply<HandicapWorth | null> | undefined;
} {
  let reply = $state.raw<Reply<HandicapWorth | null>>();
  $effect(() => {
    const asked = table();
    reply = undefined;
    if (!asked) return;
    let isLatest = true;
    const timer = setTimeout(async () => {
      const answer = await ask('handicaps.worth', asked);
      if (isLatest) reply = answer;
    }, SETTLE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
      void ask('handicaps.stop', null);
    };
  });
  return {
    get reply() {
      return reply;
    },
  };
}
