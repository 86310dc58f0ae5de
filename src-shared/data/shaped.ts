import type { z } from 'zod';
import { msg, type Message } from '../text/phrase';
import { Refused } from './refusal';

function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

function complaint(issue: z.core.$ZodIssue, at: string[]): Message {
  const path = [...at, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return msg('requests.field.unknown', { field: fieldName([...path, issue.keys[0].slice(0, 40)]) });
  if (issue.input === undefined) return msg('requests.field.missing', { field: fieldName(path) });
  if (issue.code === 'custom' && issue.params?.why)
    return msg('requests.field.senseless', { field: fieldName(path), why: issue.params.why });
  // Zod's own words, which are English in every language, and so are shown as a quotation.
  const detail = issue.message
    .replace(/^Invalid (input:|option:|discriminator value\.) e/i, 'E')
    .slice(0, 300);
  return msg('requests.field.wrong', { field: fieldName(path), detail });
}

/** Parses, or refuses with the first field that is wrong. `at` is where the value lies in the file. */
export function shaped<T>(schema: z.ZodType<T>, value: unknown, ...at: string[]): T {
  // Without `abortEarly`, which zod's types leave out, a list of a million wrong entries gets a million complaints.
  const options = { reportInput: true, abortEarly: true };
  const parsed = schema.safeParse(value, options);
  if (parsed.success) return parsed.data;
  throw new Refused(complaint(parsed.error.issues[0], at));
}
