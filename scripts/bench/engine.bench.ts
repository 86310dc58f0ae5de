import { execFileSync } from 'node:child_process';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import type { Bot } from '../../src-main/bots/match';
import { simulate, type Summary } from '../../src-main/bots/simulation';
import { materialsOf } from '../../src-main/engine/digital/game';
import { median, type Figure } from './figure';

const RUNS = 5;

/** The loop of `simulate`, dealing included, after one run to warm up. */
function timedRuns(bot: Bot, games: number): Summary[] {
  const materials = materialsOf(STANDARD_DECK, DEFAULT_RULES);
  const bots = Array<Bot>(4).fill(bot);
  return Array.from({ length: 1 + RUNS }, (_, seed) => simulate({ materials, bots, games, seed })).slice(1);
}

/** Runs boardgame.io's script on this same Node, since the version of Node can double its speed. */
function peerMovesPerSecond(script: string): number {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const output = execFileSync(process.execPath, [script], { env, encoding: 'utf8' });
  return (JSON.parse(output) as { peerMovesPerSecond: number }).peerMovesPerSecond;
}

export async function measure(): Promise<Figure[]> {
  const random = timedRuns('random', 1000);
  const peer = process.env.PEER_SCRIPT ? peerMovesPerSecond(process.env.PEER_SCRIPT) : null;
  const adept = timedRuns('adept', 40);
  const moves = median(random.map((run) => run.movesPerSecond));
  const ratio = { id: 'engineToPeer', label: 'Random moves against boardgame.io', unit: '×' };
  return [
    { id: 'engineMovesPerSecond', label: 'Random moves, four players', value: moves, unit: 'a second' },
    {
      id: 'engineGamesPerSecond',
      label: 'Random games, four players',
      value: median(random.map((run) => run.gamesPerSecond)),
      unit: 'a second',
    },
    ...(peer ? [{ ...ratio, value: moves / peer }] : []),
    {
      id: 'adeptMovesPerSecond',
      label: 'Adept moves, four players',
      value: median(adept.map((run) => run.movesPerSecond)),
      unit: 'a second',
    },
  ];
}
