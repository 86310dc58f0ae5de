import type { RuleId } from '../refusal';

export interface Rule {
  id: RuleId;
  title: string;
  text: string;
}
