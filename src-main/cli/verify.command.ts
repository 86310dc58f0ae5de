import { parseArgs } from 'node:util';
import { Refused } from '@shared/data/refusal';
import { english } from '@shared/text/english';
import { list } from '@shared/text/phrase';
import { resultInWords } from '@shared/text/result-text';
import { fileText } from '../files/decode';
import { checkedGames, type CheckedGame } from '../library/check-file';
import { PROGRAM, type Command } from './command';

const USAGE = english.t('verify.usage', { program: PROGRAM });

function describe({ file: { game }, progress, movesChecked }: CheckedGame): string {
  const names = game.players.map(({ name }) => name);
  return english.t('verify.game', {
    result: progress.result ? resultInWords(progress.result, names) : english.t('verify.unfinished'),
    mode: game.mode,
    names: list(names),
    moves: progress.steps,
    rounds: progress.round,
    movesChecked,
  });
}

export const command: Command = {
  summary: english.t('verify.summary'),
  usage: USAGE,
  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length !== 1) throw new Refused(`${english.t('verify.oneFile')}\n\n${USAGE}`);
    const [path] = positionals;
    // No result is printed until the whole file has passed.
    const lines: string[] = [];
    try {
      for await (const game of checkedGames(fileText(path))) lines.push(describe(game));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // The message may quote the file, which must not get to steer the terminal.
      console.error(`${path}: ${english.say(error.refusal.message).replace(/\p{Cc}/gu, '\ufffd')}`);
      return 1;
    }
    console.log(lines.join('\n'));
    return 0;
  },
};
