import type { Tally } from '@shared/library/statistics';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function winRate({ wins, games }: Tally): string {
  return games === 0 ? '–' : percent(wins / games);
}
