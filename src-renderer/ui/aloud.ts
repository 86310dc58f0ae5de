import type { Phrase } from '@shared/text/phrase';
import { say, t } from '../app/text';

/** A phrase as a screen reader should say it. Orca drops the mana sign. */
export function aloud(phrase: Phrase): string {
  return say(phrase).replace(/◇(\d+)/g, (_, amount: string) => t('common.manaAloud', { amount }));
}
