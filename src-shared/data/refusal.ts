import type { Phrase } from '../text/phrase';

/** O for the authors' official rules, R for this project's rulings. */
export type RuleId = `${'O' | 'R'}${number}`;

/** Why something cannot be done. */
export interface Refusal {
  message: Phrase;
  rule?: RuleId;
}

export function isOfficial(rule: RuleId): boolean {
  return rule.startsWith('O');
}

/** Thrown where a request cannot go on. Its `refusal` crosses IPC as a value, and is put into words on the screen. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(why: Refusal | Phrase, options?: ErrorOptions) {
    super(undefined, options);
    this.refusal = typeof why === 'object' && 'message' in why ? why : { message: why };
  }

  /** For the log. */
  override get message(): string {
    return JSON.stringify(this.refusal.message);
  }
}
