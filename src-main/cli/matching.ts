import { CARD_KINDS } from '@shared/game/effects/effect';
import { Refused } from '@shared/data/refusal';
import { anyOf, commas, msg } from '@shared/text/phrase';
import { FIELDS, type Matching, type Survey } from '@shared/workshop/matching';
import { wordAmong } from '../decks/files/fields';
import { printed } from './deck-file';

export const MATCHING_OPTIONS = {
  match: { type: 'boolean' },
  column: { type: 'string', multiple: true },
  type: { type: 'string', multiple: true },
} as const;

function pair<T extends string>(flag: string, written: string, options: readonly T[]): [string, T] {
  const [, from, to = ''] = /^(.*)=(.*)$/s.exec(written) ?? [];
  const found = wordAmong(to, options);
  if (found) return [from, found];
  throw new Refused(msg('deckCommand.badPair', { flag, options: anyOf(options), written }));
}

export function matchingOf(flags: {
  match?: boolean;
  column?: string[];
  type?: string[];
}): Matching<string> | undefined {
  const { match, column = [], type = [] } = flags;
  if (!match && column.length + type.length === 0) return undefined;
  return {
    columns: column
      .map((written) => pair('--column', written, [...FIELDS, 'none' as const]))
      .map(([heading, field]) => [heading, field === 'none' ? null : field]),
    types: type.map((written) => pair('--type', written, CARD_KINDS)),
  };
}

export function surveyAsJson({ columns, types }: Survey): Survey {
  return { columns: columns.map((column) => ({ ...column, heading: printed(column.heading) })), types };
}

/** The guesses are shown as the flags that would change them. */
export function surveyInWords(survey: Survey): string {
  const columns = commas(
    survey.columns.map(({ heading, field }) => `${printed(heading)}=${field ?? 'none'}`),
  );
  const types = commas(survey.types.map(({ word, kind }) => `${word}=${kind}`));
  return printed(msg('deckCommand.survey', { columns, types, hasTypes: survey.types.length > 0 }));
}
