import type { Deck } from '@shared/game/cards';
import { Refused } from '@shared/data/refusal';
import { english } from '@shared/text/english';
import { anyOf, list, msg, type Phrase } from '@shared/text/phrase';
import type { Reading } from '../decks/files/assemble';
import { quoted } from '../decks/files/fields';
import { checkDeckFile } from '../decks/read-deck-file';

/** In English, without the invisible marks around right-to-left names, which scripts would have to strip. */
export function printed(phrase: Phrase): string {
  return english.say(phrase).replace(/[\u2068\u2069]/g, '');
}

/** The command line cannot offer a choice of encoding, so it warns when it has guessed one. */
export function warningsOf({ encodings, warnings }: Reading): Phrase[] {
  if (!encodings) return warnings;
  const [{ encoding, samples }, ...rest] = encodings;
  const others = rest.map((its) =>
    msg('deckCommand.otherEncoding', { encoding: its.encoding, sample: quoted(its.samples[0] ?? '') }),
  );
  const facts = { encoding, samples: list(samples.map(quoted)), others: anyOf(others) };
  return [msg('deckCommand.unsureEncoding', facts), ...warnings];
}

/** Prints the warnings. Throws Refused, with a line for each problem. */
export function deckOf(reading: Reading, path: string): Deck {
  for (const warning of warningsOf(reading)) console.warn(printed(msg('deckCommand.warning', { warning })));
  if (reading.deck) return reading.deck;
  const lines = [msg('deckCommand.unreadable', { path }), ...reading.problems.map(({ message }) => message)];
  throw new Refused(lines.map(printed).join('\n'));
}

export async function readDeckFile(path: string): Promise<Deck> {
  return deckOf(await checkDeckFile(path), path);
}
