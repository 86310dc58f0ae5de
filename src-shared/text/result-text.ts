import type { Result } from '../play/table';
import { list, msg, type Message } from './phrase';

/** A sentence without its full stop, so that it can be a heading too. */
export function resultInWords({ reason, winners }: Result, names: readonly string[]): Message {
  return msg(`story.result.${reason}`, {
    winners: list(winners.map((seat) => names[seat])),
    count: winners.length,
  });
}
