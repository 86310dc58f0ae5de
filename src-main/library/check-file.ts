import { createHash } from 'node:crypto';
import { Refused } from '@shared/data/refusal';
import { shaped } from '@shared/data/shaped';
import { msg } from '@shared/text/phrase';
import { checkGame, type GameCheck } from './check-game';
import { checkExtras } from './extras';
import {
  CONTENTS_FORMAT,
  contentsSchema,
  envelopeSchema,
  FILE_VERSION,
  GAME_FORMAT,
  type GameFile,
} from './game-file';
import { jsonObjects, parseObject } from './json-objects';

export interface CheckedGame extends GameCheck {
  file: GameFile;
  /** Of the text that was checked. */
  fingerprint: string;
}

export function fingerprintOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

function checkFormat({ format, version }: Record<string, unknown>): void {
  if (typeof format === 'string' && /^coloris-arcanum.deck/.test(format))
    throw new Refused(msg('gameFile.isDeck'));
  if (format !== GAME_FORMAT && format !== CONTENTS_FORMAT)
    throw new Refused(msg('gameFile.otherFormat', { format: GAME_FORMAT }));
  if (typeof version === 'number' && Number.isInteger(version) && version > FILE_VERSION)
    throw new Refused(msg('gameFile.newer.file', { version, known: FILE_VERSION }));
}

/** Checks a file's games one at a time. The file is sound only if this ends without throwing Refused. */
export async function* checkedGames(
  pieces: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<CheckedGame> {
  let games = 0;
  let awaited = 0;
  let listed = 0;
  const refuseIfCutShort = (): void => {
    if (awaited > 0) throw new Refused(msg('gameFile.cutShort.list', { listed, held: listed - awaited }));
  };

  let isFirst = true;
  for await (const object of jsonObjects(pieces)) {
    const value = parseObject(object);
    if (value.format === CONTENTS_FORMAT) refuseIfCutShort();
    try {
      checkFormat(value);
      if (value.format === CONTENTS_FORMAT) {
        awaited = listed = shaped(contentsSchema, value).games;
      } else {
        const { version, game } = shaped(envelopeSchema, value);
        const checked = checkGame(value.game);
        if (version !== (game.formatVersion ?? 1)) throw new Refused(msg('gameFile.field.version'));
        checkExtras(value as unknown as GameFile);
        games++;
        awaited--;
        // Zod's copy has its keys in another order, and an export must repeat the file exactly.
        yield { ...checked, file: value as unknown as GameFile, fingerprint: fingerprintOf(object.text) };
      }
    } catch (error) {
      if (isFirst || !(error instanceof Refused)) throw error;
      throw new Refused(
        msg('gameFile.inGame', { game: games + 1, line: object.line, problem: error.refusal.message }),
      );
    }
    isFirst = false;
  }
  refuseIfCutShort();
  if (games === 0) throw new Refused(msg('gameFile.noGames'));
}
