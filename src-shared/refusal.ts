/** O for the authors' official rules, R for this project's rulings. */
export type RuleId = `${'O' | 'R'}${number}`;

/** Why something cannot be done, in a sentence for the player. */
export interface Refusal {
  message: string;
  rule?: RuleId;
}

/** A broken rule. Digital play refuses the move; the companion lets the table overrule it. */
export interface Breach extends Refusal {
  rule: RuleId;
}

export function breach(rule: RuleId, message: string): Breach {
  return { rule, message };
}

export function isOfficial(rule: RuleId): boolean {
  return rule.startsWith('O');
}

/** Thrown where a request cannot go on. It crosses IPC as a value, with its sentence intact. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal | string, options?: ErrorOptions) {
    const reason = typeof refusal === 'string' ? { message: refusal } : refusal;
    super(reason.message, options);
    this.refusal = reason;
  }
}
