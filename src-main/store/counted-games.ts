import type { Color } from '@shared/game/colors';
import type { Mode } from '@shared/play/game-record';
import { isCounted } from '@shared/library/games';
import type { GameKind } from '@shared/library/statistics';
import type { BotLevel } from '@shared/play/players';
import type { Result } from '@shared/play/table';
import type { Db } from './database';
import { STATUS } from './queries';

export type SeatRow = [
  player: string | null,
  bot: BotLevel | null,
  won: number,
  sets: Color[],
  assisted: number,
];

export interface CountedGame {
  kind: GameKind;
  result: Result;
  endedAt: number;
  playMs: number;
  seats: SeatRow[];
  /** Such a game counts for all but ratings. */
  hasHandicaps: boolean;
}

/** The games that go into records, ratings and standings, oldest first, whatever order they were stored in. */
export function countedGames(db: Db): CountedGame[] {
  return db
    .prepare<[], [Mode, string, number, number, number, string, number]>(
      `SELECT mode, result, played_on, played_at, play_ms,
         (SELECT json_group_array(json_array(player, bot, won, json(sets), assisted)) FROM seats WHERE game = key),
         (SELECT count(handicap) FROM seats WHERE game = key)
       FROM games WHERE ${STATUS.finished} ORDER BY played_at, key`,
    )
    .raw()
    .all()
    .flatMap(([mode, resultText, playedOn, endedAt, playMs, seatsText, handicaps]) => {
      const result = JSON.parse(resultText) as Result;
      const seats = JSON.parse(seatsText) as SeatRow[];
      const people = seats.map(([player]) => player).filter((player) => player !== null);
      // Nobody's record takes in a game with no person, or one against themselves.
      const isContest = people.length > 0 && new Set(people).size === people.length;
      if (!isContest || !isCounted({ result, playedOn: playedOn === 1 })) return [];
      const kind = mode === 'companion' ? 'table' : seats.some(([, bot]) => bot) ? 'bots' : 'people';
      return { kind, result, endedAt, playMs, seats, hasHandicaps: handicaps > 0 };
    });
}
