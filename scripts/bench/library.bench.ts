import { statSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Bridge, CallInput, CallName } from '@shared/ipc/contract';
import { step } from '../../src-main/engine/digital/step';
import { bestSets } from '../../src-main/engine/table/winning';
import { materialsFor, type DigitalRecord } from '../../src-main/games/digital/mode';
import { bot, copyOfGame, person, playSteps, sampleGame } from '../../src-main/library/testing/sample-games';
import { openStore, type Store } from '../../src-main/store/store';
import { median, percentile, type Figure } from './figure';
import { withApp } from './running-app';

const SIZES = [500, 5000];
const REAL_GAMES = 40;
const PEOPLE = 12;
const RUNS = 20;
const SEEKS = 100;
const HOUR = 3_600_000;

/** Two to six players, some of them bots. */
function usualGames(): DigitalRecord[] {
  const store = openStore(':memory:');
  return Array.from({ length: REAL_GAMES }, (_, seed) => {
    const players = Array.from({ length: 2 + (seed % 5) }, (_, seat) =>
      seat > 0 && seed % 3 === 0 ? bot(`Bot ${seat}`) : person(`Player ${(seed + seat) % PEOPLE}`),
    );
    return store.games.read(sampleGame(store, { players, seed }).header.id) as DigitalRecord;
  });
}

/** Six players who need five sets, and who pass whenever they hold two. */
function longGame(steps: number): DigitalRecord {
  const store = openStore(':memory:');
  const players = Array.from({ length: 6 }, (_, seat) => person(`Player ${seat}`));
  const journal = sampleGame(store, { players, steps: 0, rules: { setsToWin: 5, dusk: 'none' } });
  const materials = materialsFor(journal.header);
  while (journal.timeline.length < steps) {
    const { position } = journal.timeline;
    const { result, tasks, seats, active } = position;
    if (result) throw new Error(`The long game ended after ${journal.timeline.length} moves.`);
    if (tasks.length > 0 || bestSets(materials, seats[active].collection) < 2) playSteps(journal, 1);
    else journal.record(active, step(materials, position, active, { type: 'endTurn' }));
  }
  return store.games.read(journal.header.id) as DigitalRecord;
}

function stock(store: Store, games: DigitalRecord[], size: number): void {
  store.db.transaction(() => {
    for (let index = 0; index < size; index++)
      copyOfGame(store, games[index % games.length], Date.now() - (size - index) * HOUR);
  })();
  store.db.pragma('wal_checkpoint(TRUNCATE)');
}

const repeated = <T>(input: T): T[] => Array<T>(RUNS).fill(input);

/** From the page's request to its having the reply. */
function callTimes<Name extends CallName>(
  page: Page,
  name: Name,
  inputs: CallInput<Name>[],
): Promise<number[]> {
  return page.evaluate(
    async (call) => {
      const { arcanum } = window as unknown as { arcanum: Bridge };
      const times: number[] = [];
      for (const input of call.inputs) {
        const start = performance.now();
        const reply = await arcanum.call(call.name, input as never);
        if (!reply.ok) throw new Error(JSON.stringify(reply.refusal));
        times.push(performance.now() - start);
      }
      return times;
    },
    { name: name as CallName, inputs: inputs as unknown[] },
  );
}

/** From moving the slider to the new table being laid out, for moves all over the game. */
async function seekTimes(page: Page, gameId: string): Promise<number[]> {
  await page.evaluate((id) => history.replaceState(null, '', `#Replay?gameId=${id}`), gameId);
  await page.reload();
  return page.getByRole('slider').evaluate(async (slider: HTMLInputElement, seeks) => {
    const counter = document.querySelector('[aria-label=Playback]') as Element;
    const times: number[] = [];
    for (let seek = 1; seek <= seeks; seek++) {
      await new Promise((idle) => requestAnimationFrame(() => setTimeout(idle, 30)));
      const start = performance.now();
      await new Promise((shown) => {
        const observer = new MutationObserver(() => shown(observer.disconnect()));
        observer.observe(counter, { subtree: true, characterData: true });
        // Steps of the golden ratio scatter evenly, and never land twice running on one move.
        slider.valueAsNumber = Math.round(((seek * 0.618) % 1) * Number(slider.max));
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      });
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, SEEKS);
}

async function measureAt(size: number, games: DigitalRecord[], long: DigitalRecord): Promise<Figure[]> {
  let kilobytes: number;
  let gameId: string;
  function stockLibrary(store: Store): void {
    stock(store, games, size);
    kilobytes = statSync(store.db.name).size / size / 1000;
    gameId = copyOfGame(store, long, Date.now());
  }

  const figure = (id: string, label: string, value: number, atMost: number, unit = 'ms'): Figure => ({
    id: `library.${id}.${size}`,
    label: `${size} games: ${label}`,
    value,
    unit,
    atMost,
  });
  async function figuresIn(page: Page): Promise<Figure[]> {
    await page.getByRole('heading', { level: 1 }).waitFor();
    const pages = await callTimes(page, 'library.page', repeated({ filter: {}, page: 0 }));
    const searches = await callTimes(
      page,
      'library.page',
      repeated({ filter: { search: 'player 3' }, page: 0 }),
    );
    const statistics = await callTimes(page, 'players.statistics', repeated({ kind: null }));
    const standings = await callTimes(page, 'standings.get', repeated({ id: 'allTime' }));
    const resumes = await callTimes(page, 'digital.open', repeated({ gameId }));
    const replays = await callTimes(page, 'replay.open', repeated({ gameId }));
    const seeks = await seekTimes(page, gameId);
    const moves = `${long.log.length} moves`;
    return [
      figure('firstPage', 'first page, slowest', Math.max(...pages), 50),
      figure('search', 'first page of a search, median', median(searches), 50),
      figure('statistics', 'statistics, slowest', Math.max(...statistics), 200),
      figure('standings', 'standings with ratings, slowest', Math.max(...standings), 200),
      figure('resume', `resuming ${moves}, slowest`, Math.max(...resumes), 200),
      figure('replay', `fetching a replay of ${moves}, median`, median(replays), 500),
      figure('seek', `seeking in ${moves}, laid out, median`, median(seeks), 50),
      figure('seekSlow', `seeking in ${moves}, laid out, 95th pct.`, percentile(seeks, 0.95), 50),
      figure('disk', 'on disk for each game', kilobytes, 100, 'KB'),
    ];
  }
  return withApp('.', ({ page }) => figuresIn(page), stockLibrary);
}

export async function measure(): Promise<Figure[]> {
  const games = usualGames();
  const long = longGame(10 * median(games.map(({ log }) => log.length)));
  const figures: Figure[] = [];
  for (const size of SIZES) figures.push(...(await measureAt(size, games, long)));
  return figures;
}
