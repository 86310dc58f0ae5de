import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EDITION_RULES } from '@shared/game/house-rules';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import { botMove, type Bot } from '../../src-main/bots/match';
import { winRate } from '../../src-main/bots/simulation';
import { newGame } from '../../src-main/engine/digital/deal';
import { materialsOf, waitingOn } from '../../src-main/engine/digital/game';
import { applyListed } from '../../src-main/engine/digital/step';
import { seededRandom } from '../../src-main/engine/random';

/** `measure.mjs` builds it from the checkout that `CHECKOUT` names. */
const OLD_BOTS = 'out/measure-checkout/match.js';
/** Half of `simulate`'s, since a match takes a quarter of an hour as it is. */
const PLAYOUTS = 200;

/** Plays a bot against another checkout's Adept under the second edition, each deal from both seats. */
export async function measureAgainstOldAdept(bot: Bot, games: number, seed: number): Promise<void> {
  const old = (await import(pathToFileURL(resolve(OLD_BOTS)).href)) as { botMove: typeof botMove };
  const materials = materialsOf(EDITION_DECKS.second.deck, EDITION_RULES.second);
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const game = newGame(materials, 2, seed + Math.floor(played / 2));
    const random = seededRandom(~seed - played);
    const ours = played % 2;
    for (let seat = waitingOn(game); seat !== null; seat = waitingOn(game)) {
      const move =
        seat === ours
          ? botMove(bot, game, seat, random, PLAYOUTS)
          : old.botMove('adept', game, seat, random, 0);
      applyListed(game, move);
    }
    if (game.result?.winners.includes(ours)) wins++;
  }
  const { rate, low, high } = winRate(wins, games);
  const [won, least, most] = [rate, low, high].map((share) => (100 * share).toFixed(1));
  console.log(`${bot} won ${won}% (${least}–${most}) of ${games} games.`);
}
