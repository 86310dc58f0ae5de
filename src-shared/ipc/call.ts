import type { z } from 'zod';
import { Refused, type Refusal } from '../data/refusal';
import { msg } from '../text/phrase';

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** It changes nothing, so a read-only window may make it too. */
  readOnly: boolean;
  /** Never set: it only carries the reply's type. */
  output?: Output;
}

/** `call<Reply>()(schema)`: two steps, so that the reply is named and the payload inferred. */
export function call<Output = null>(): <Input extends z.ZodType>(
  input: Input,
  access?: 'readOnly',
) => Call<Input, Output> {
  return (input, access) => ({ input, readOnly: access === 'readOnly' });
}

/** Throws Refused for a payload that does not fit the call's schema. */
export function parsePayload({ input }: Call, payload: unknown): unknown {
  const parsed = input.safeParse(payload);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue.code === 'custom' && issue.params?.why) throw new Refused(issue.params.why);
  const { path, message } = issue;
  throw new Refused(msg('requests.malformed', { detail: [...path, message].join(': ').slice(0, 200) }));
}

export type OutputOf<C> = C extends Call<z.ZodType, infer Output> ? Output : never;

/** What a call's handler is given, and what it must return. */
export type Parsed<C extends Call> = z.output<C['input']>;
export type Answer<C> = [OutputOf<C>] extends [null] ? unknown : OutputOf<C> | Promise<OutputOf<C>>;

/** An error thrown across IPC keeps only its message, so refusals travel as values. */
export type Reply<Output> = { ok: true; value: Output } | { ok: false; refusal: Refusal };
