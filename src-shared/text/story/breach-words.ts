import { Refused, type Refusal } from '../../data/refusal';
import type { Color } from '../../game/colors';
import { Breached, type Breach } from '../../play/breach';
import { cardName, colorName, deckName } from '../names';
import { msg, type Message, type Phrase } from '../phrase';

/** The facts that stand for a name: a seat, a color, a card or a deck. */
function named(facts: Breach['facts'], names: readonly string[]): Record<string, Phrase> {
  const found: Record<string, Phrase> = {};
  for (const [fact, value] of Object.entries(facts)) {
    if (['by', 'active', 'seat', 'winner'].includes(fact)) found[fact] = names[Number(value)] ?? '';
    if (fact === 'color') found.color = colorName(value as Color);
    if (fact === 'card') found.card = cardName({ name: String(value) });
    if (fact === 'deck') found.deck = deckName(String(value));
  }
  return found;
}

export function breachInWords({ rule, code, facts, seat }: Breach, names: readonly string[]): Refusal {
  const winner = 'winner' in facts && { winsFirst: Number(facts.winner) >= 0 };
  const breach: Message = { key: `breach.${code}`, facts: { ...facts, ...named(facts, names), ...winner } };
  const message = seat === undefined ? breach : msg('breach.about', { who: names[seat], breach });
  return { message, ...(rule && { rule }) };
}

/** Runs the engine, and turns a breach that it throws into a refusal. */
export function worded<Result>(names: readonly string[], run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw error instanceof Breached ? new Refused(breachInWords(error.breach, names)) : error;
  }
}
