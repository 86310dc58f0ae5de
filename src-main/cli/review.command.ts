import { parseArgs } from 'node:util';
import { moveInWords } from '@shared/play/digital/move-words';
import type { Move } from '@shared/play/digital/moves';
import { keyDecisions, type Review } from '@shared/library/review';
import { Refused } from '@shared/data/refusal';
import { english } from '@shared/text/english';
import { signed } from '@shared/text/figures';
import { msg } from '@shared/text/phrase';
import { fileText } from '../files/decode';
import { digitalMode, materialsFor, type DigitalRecord } from '../games/digital/mode';
import { checkedGames, type CheckedGame } from '../library/check-file';
import { checkReviewable, Reviewer } from '../review/reviewer';
import { REVIEW_PLAYOUTS } from '../review/weigh';
import { upgradeGame } from '../upgrade';
import { PROGRAM, type Command } from './command';
import { wholeNumber } from './whole-number';

const { t, say } = english;
const usage = t('review.command.usage', { program: PROGRAM, playouts: String(REVIEW_PLAYOUTS) });

async function onlyGameIn(path: string): Promise<CheckedGame> {
  const games: CheckedGame[] = [];
  for await (const game of checkedGames(fileText(path))) {
    if (games.push(game) > 1) throw new Refused(msg('review.command.severalGames'));
  }
  return games[0];
}

function readable(record: DigitalRecord, reviewer: Reviewer, { seat, decisions, luck }: Review): string {
  const nameOf = (its: number): string => record.players[its].name;
  const line = (which: 'played' | 'better', move: Move, chance: number): string =>
    t(`review.command.${which}`, {
      move: moveInWords(move, materialsFor(record), nameOf),
      percent: Math.round(100 * chance),
    });
  const lost = decisions.reduce((sum, { loss }) => sum + loss, 0);
  const points = { play: signed(-100 * lost), luck: signed(100 * luck[seat]) };
  return [
    t('review.command.total', { name: nameOf(seat), count: decisions.length, ...points }),
    ...keyDecisions(decisions).map((decision) => {
      const { step, round, grade, played, best, chance, loss } = decision;
      return [
        t('review.command.decision', { step, round, grade }),
        line('played', played, chance - loss),
        ...(loss > 0 ? [line('better', best, chance)] : []),
        say(reviewer.reasonFor(decision)),
      ].join('\n  ');
    }),
  ].join('\n\n');
}

/** Control characters from a file must not reach the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\ufffd');

export const command: Command = {
  summary: t('review.command.summary'),
  usage,
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        seat: { type: 'string' },
        seed: { type: 'string', default: '1' },
        playouts: { type: 'string', default: String(REVIEW_PLAYOUTS) },
        json: { type: 'boolean' },
      },
    });
    if (positionals.length !== 1) throw new Refused(msg('review.command.noFile', { usage }));
    if (values.seat === undefined) throw new Refused(msg('review.command.noSeat', { usage }));
    if (!/^\d+$/.test(values.seat)) throw new Refused(msg('review.command.badSeat', { seat: values.seat }));
    const seat = Number(values.seat);
    const seed = wholeNumber('--seed', values.seed, 0, 2 ** 32 - 1);
    const playouts = wholeNumber('--playouts', values.playouts, 1, 100_000);

    let record: DigitalRecord;
    try {
      const { file, progress } = await onlyGameIn(positionals[0]);
      checkReviewable(file.game, progress.result, seat);
      record = digitalMode.recordSchema.parse(upgradeGame(file.game));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new Refused(`${positionals[0]}: ${harmless(say(error.refusal.message))}`);
    }
    const reviewer = new Reviewer(record, seat, seed, playouts);
    const review = reviewer.outline();
    review.decisions = reviewer.steps.map((step) => reviewer.decision(step));
    const { luck, course } = review;
    // The released JSON has `why` before `missedWin`, and no `hadSureWin`.
    const decisions = review.decisions.map((decision) => {
      const { hadSureWin: _, missedWin, ...figures } = decision;
      return { ...figures, why: say(reviewer.reasonFor(decision)), missedWin };
    });
    if (values.json) console.log(JSON.stringify({ seat, seed, playouts, decisions, luck, course }, null, 2));
    else console.log(harmless(readable(record, reviewer, review)));
    return 0;
  },
};
