import type { GameSummary } from '@shared/library/games';
import { localTime } from './local-time';

const day = (time: number): string => localTime(time).split(' ')[0];

/** Only letters and digits of a name, which every file system takes. Six such names fit in 255 bytes. */
function plain(name: string): string {
  return [...name.replace(/[^\p{L}\p{M}\p{N}]/gu, '')].slice(0, 9).join('');
}

export function gameFileName({ startedAt, players }: Pick<GameSummary, 'startedAt' | 'players'>): string {
  return `${['arcanum', day(startedAt), ...players.map(({ name }) => plain(name))].filter(Boolean).join('-')}.json`;
}

export function todaysFileName(contents: string, extension: string): string {
  return `arcanum-${contents}-${day(Date.now())}.${extension}`;
}
