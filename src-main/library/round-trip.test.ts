import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { english } from '@shared/text/english';
import { digitalMode } from '../games/digital/mode';
import { Journal } from '../games/journal';
import { deleteGame, libraryPage, matchingGames, setNote, summaryOf } from '../store/library';
import { statistics } from '../store/statistics';
import { exportGame, exportGames } from './export';
import { importFile } from './import';
import { openJournal } from './modes';
import { playOn } from './replay';
import {
  admitText,
  BUILT,
  everythingIn,
  exportedText,
  gameText,
  importContents,
  newStore,
  scratchFile,
  scratchFolder,
  transferOn,
} from './testing/files';
import { bot, person, playSteps, sampleGame } from './testing/sample-games';

const QUICK = { setsToWin: 1 };
const namesIn = (store, id) => summaryOf(store.db, id).players.map(({ name }) => name);
const profiles = (store) => store.players.list().map(({ name }) => name);

function mixedLibrary() {
  const store = newStore();
  const players = [person('Zoë "{\\'), person('שרה'), bot('Vesper')];
  const finished = sampleGame(store, { players, rules: QUICK }).header.id;
  setNote(store.db, finished, 'Two\r\nlines, a \u2028, a 🂡 and }]"');
  const open = sampleGame(store, { seed: 2, steps: 6 });
  open.undo();
  open.undo();
  open.redo();
  playOn(store, openJournal(store, finished), 4, players);
  return { store, finished, open: open.header.id };
}

describe('a round trip', () => {
  test('of a whole library is exact to the byte, and a second import changes nothing', async () => {
    const { store, open } = mixedLibrary();
    const text = await exportedText(store);
    const other = newStore();
    const stages = new Set();
    const report = ({ stage }) => stages.add(stage);
    expect(await importContents(other, text, { report })).toMatchObject({ added: 3, problem: null });
    expect([...stages]).toEqual(['checking', 'importing']);
    expect(await exportedText(other)).toBe(text);
    expect(libraryPage(other.db, {}, 0)).toEqual(libraryPage(store.db, {}, 0));
    expect(statistics(other, null)).toEqual(statistics(store, null));
    expect(Journal.open(other, digitalMode, open).timeline.undoneStep).toBeDefined();

    const before = everythingIn(other);
    expect(await importContents(other, text)).toMatchObject({ added: 0, alreadyHere: 3 });
    expect(everythingIn(other)).toBe(before);
  });

  test('of one game is exact, even into a library that has its own profile of that name', async () => {
    const { store, open } = mixedLibrary();
    const [first, second] = ['1.json', '2.json'].map((name) => join(scratchFolder(), name));
    await exportGame(store, open, first);
    const other = newStore();
    sampleGame(other, { players: [person('ADA'), person('Cy')], steps: 0 });
    await admitText(other, readFileSync(first, 'utf8'));
    await exportGame(other, open, second);
    expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'));
    expect(profiles(other)).toEqual(['ADA', 'Bo', 'Cy']);
    expect(matchingGames(other.db, { playerId: other.players.idFor('ada') })).toHaveLength(2);
  });
});

describe('a game that is in both libraries', () => {
  async function twoCopies() {
    const [here, there] = [newStore(), newStore()];
    const mine = sampleGame(here, { steps: 5, rules: QUICK });
    const { id } = mine.header;
    await admitText(there, gameText(here, id));
    return { here, there, id, mine, theirs: Journal.open(there, digitalMode, id) };
  }

  test('takes the moves that it lacked, and never goes back', async () => {
    const { here, there, id, mine, theirs } = await twoCopies();
    const early = gameText(here, id);
    playSteps(theirs);
    expect(await admitText(here, gameText(there, id))).toEqual(['updated']);
    expect(await admitText(here, early)).toEqual(['alreadyHere']);
    expect(gameText(here, id)).toBe(gameText(there, id));
    expect(summaryOf(here.db, id)).toEqual(summaryOf(there.db, id));
    expect(() => playSteps(mine, 1)).toThrow('moved on');
  });

  test('is kept twice if it went two ways, and no more however often they are exchanged', async () => {
    const { here, there, id, mine, theirs } = await twoCopies();
    mine.undo();
    playSteps(theirs, 2);
    const own = gameText(here, id);
    expect(await admitText(here, gameText(there, id))).toEqual(['keptBoth']);
    playSteps(theirs, 2);
    expect(await admitText(here, gameText(there, id))).toEqual(['updated']);
    expect(gameText(here, id)).toBe(own);
    expect(await admitText(there, await exportedText(here))).toEqual(['keptBoth', 'alreadyHere']);
    expect(await admitText(here, await exportedText(there))).toEqual(['alreadyHere', 'alreadyHere']);
    for (const { db } of [here, there]) {
      const games = libraryPage(db, {}, 0).games;
      expect(games.map(({ steps }) => steps).sort()).toEqual([4, 9]);
      expect(games.filter(({ secondCopy }) => secondCopy)).toHaveLength(1);
    }
  });

  test('comes back if it was deleted', async () => {
    const { here, there, id } = await twoCopies();
    deleteGame(here.db, id);
    expect(await admitText(here, gameText(there, id))).toEqual(['restored']);
    expect(matchingGames(here.db, {})).toEqual([id]);
  });

  test.each([
    ['', 'Theirs', 'Theirs'],
    ['Close', 'Close one', 'Close one'],
    ['Mine', 'Theirs', 'Mine'],
    ['Mine', '', 'Mine'],
  ])('with the notes “%s” and “%s” keeps “%s”', async (own, incoming, kept) => {
    const { here, there, id } = await twoCopies();
    setNote(here.db, id, own);
    setNote(there.db, id, incoming);
    await admitText(here, gameText(there, id));
    expect(summaryOf(here.db, id).note).toBe(kept);
  });

  test('is left out of an export when damaged, and a sound copy can be imported beside it', async () => {
    const { here, there, id } = await twoCopies();
    sampleGame(here, { steps: 1 });
    here.db.exec(`UPDATE log SET body = '{' WHERE game = 1 AND revision = 2`);
    const path = join(scratchFolder(), 'all.jsonl');
    expect(await exportGames(transferOn(here), matchingGames(here.db, {}), path)).toMatchObject({
      games: 1,
      unreadable: 1,
    });
    expect(await admitText(newStore(), readFileSync(path, 'utf8'))).toEqual(['added']);
    expect(await admitText(here, gameText(there, id))).toEqual(['keptBoth']);
  });
});

describe('the players of an imported game', () => {
  const gameOf = (store, ...names) =>
    sampleGame(store, { players: names.map(person), rules: QUICK }).header.id;

  test('keep the names and merges that this library has given them since', async () => {
    const [here, there] = [newStore(), newStore()];
    await admitText(here, gameText(there, gameOf(there, 'Alcie', 'Bob')));
    gameOf(here, 'Robert', 'Cy');
    here.players.rename(here.players.idFor('Alcie'), 'Alice');
    here.players.merge(here.players.idFor('Bob'), here.players.idFor('Robert'));
    const later = gameOf(there, 'Alcie', 'Bob');
    expect(await admitText(here, await exportedText(there))).toEqual(['alreadyHere', 'added']);
    expect(namesIn(here, later)).toEqual(['Alice', 'Robert']);
    expect(profiles(here)).toEqual(['Alice', 'Cy', 'Robert']);
  });

  test('stay merged in a new library', async () => {
    const [here, there] = [newStore(), newStore()];
    gameOf(there, 'Bob', 'Ada');
    gameOf(there, 'Robert', 'Ada');
    there.players.merge(there.players.idFor('Bob'), there.players.idFor('Robert'));
    await admitText(here, await exportedText(there));
    expect(profiles(here)).toEqual(['Ada', 'Robert']);
    expect(await exportedText(here)).toBe(await exportedText(there));
  });

  test('keep their own names if this library has merged two of them, and the game does not count', async () => {
    const [here, there] = [newStore(), newStore()];
    gameOf(there, 'Bob', 'Ada');
    gameOf(there, 'Rob', 'Ada');
    await admitText(here, await exportedText(there));
    here.players.merge(here.players.idFor('Bob'), here.players.idFor('Rob'));
    const duel = gameOf(there, 'Bob', 'Rob');
    await admitText(here, gameText(there, duel));
    here.players.rename(here.players.idFor('Rob'), 'Robin');
    expect(namesIn(here, duel)).toEqual(['Bob', 'Rob']);
    expect(statistics(here, null).games).toBe(2);
    expect(await admitText(newStore(), await exportedText(here))).toEqual(['added', 'added', 'added']);
  });
});

describe('a transfer that does not run its course', () => {
  test('leaves the file that an export would have replaced', async () => {
    const { store } = mixedLibrary();
    const path = scratchFile('earlier', 'all.jsonl');
    const stop = new AbortController();
    const transfer = transferOn(store, { signal: stop.signal, report: () => stop.abort() });
    await expect(exportGames(transfer, matchingGames(store.db, {}), path)).rejects.toThrow('was stopped');
    expect(readFileSync(path, 'utf8')).toBe('earlier');
    expect(readdirSync(dirname(path))).toEqual(['all.jsonl']);
  });

  test.each([
    ['checking', 0],
    ['importing', 1],
  ])('stopped while %s has stored %i games, and says so', async (when, added) => {
    const store = newStore();
    const stop = new AbortController();
    const report = ({ stage, games }) => stage === when && games === 1 && stop.abort();
    const text = await exportedText(mixedLibrary().store);
    const outcome = await importContents(store, text, { signal: stop.signal, report });
    expect([outcome.added, english.say(outcome.problem)]).toEqual([added, 'The import was stopped.']);
    expect(matchingGames(store.db, {})).toHaveLength(added);
  });

  test('stores nothing unchecked if the file changes under it', async () => {
    const { store: source, open } = mixedLibrary();
    const text = gameText(source, open);
    const path = scratchFile(text);
    const report = ({ games }) => games === 1 && writeFileSync(path, text.replace('"round":1', '"round":7'));
    const store = newStore();
    const { problem } = await importFile(transferOn(store, { report }), path, BUILT);
    expect(english.say(problem)).toBe('The file changed while it was being imported.');
    expect(matchingGames(store.db, {})).toEqual([]);
  });
});
