import { z } from 'zod';
import { pictureIdSchema } from '@shared/game/deck-schema';
import { GAME_FORMAT_VERSION, gameIdSchema, type GameRecord } from '@shared/play/game-record';
import { noteSchema } from '@shared/ipc/library';
import { countSchema, seatsSchema } from '@shared/play/table';

export const GAME_FORMAT = 'coloris-arcanum-game';
export const CONTENTS_FORMAT = 'coloris-arcanum-games';
export const FILE_VERSION = GAME_FORMAT_VERSION;
const versionSchema = z.int().min(1).max(FILE_VERSION);

/** All but the game itself, whose shape depends on its mode. */
export const envelopeSchema = z.strictObject({
  format: z.literal(GAME_FORMAT),
  version: versionSchema,
  note: noteSchema,
  /** For a second copy, which began like another game and then differed: that game's id. */
  copyOf: gameIdSchema.nullable(),
  /** The seats of those who had help. Left out if there are none. */
  assisted: seatsSchema.optional(),
  /** The deck's pictures as data URLs, by id. Left out if there are none. */
  pictures: z.record(pictureIdSchema, z.string()).optional(),
  game: z.looseObject({}),
});

/** One game as it travels. docs/game-files.md describes it. */
export type GameFile = Omit<z.infer<typeof envelopeSchema>, 'game'> & { game: GameRecord };

/** The first line of a file of many games. It is how a file cut at the end of a line is noticed. */
export const contentsSchema = z.strictObject({
  format: z.literal(CONTENTS_FORMAT),
  version: versionSchema,
  games: countSchema,
});

export function contentsLine(games: number): string {
  return JSON.stringify({ format: CONTENTS_FORMAT, version: FILE_VERSION, games });
}

/** For reading by eye: a line for each field and for each entry of the log. */
export function laidOut({ game: { log, ...header }, ...envelope }: GameFile): string {
  const lines = (fields: object, indent: string): string[] =>
    Object.entries(fields)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${indent}"${key}": ${JSON.stringify(value)},`);
  return [
    '{',
    ...lines(envelope, '  '),
    '  "game": {',
    ...lines(header, '    '),
    '    "log": [',
    ...log.map((entry, index) => `      ${JSON.stringify(entry)}${index < log.length - 1 ? ',' : ''}`),
    '    ]',
    '  }',
    '}\n',
  ].join('\n');
}
