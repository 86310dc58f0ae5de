import type { Tally } from '@shared/library/statistics';
import { t } from '../app/text';

export function percent(share: number): string {
  return t('players.percent', { share });
}

export function winRate({ wins, games }: Tally): string {
  return games === 0 ? '–' : percent(wins / games);
}
