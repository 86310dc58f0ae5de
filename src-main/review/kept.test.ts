// The code of commit 2704298 wrote the fixture: three games, with three whole reviews and a stopped one. Never edit it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '@shared/text/english';
import { digitalMode } from '../games/digital/mode';
import { BUILT } from '../library/testing/files';
import { openStore } from '../store/store';
import { scratchFolder } from '../store/testing/scratch';
import { upgradeGame } from '../upgrade';
import { keptReview } from './kept';
import { Reviewer } from './reviewer';
import { Reviews } from './reviews';

function openFixture() {
  const file = join(scratchFolder(), 'games.sqlite');
  writeFileSync(file, gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures/release-2.sqlite.gz'))));
  const store = openStore(file);
  onTestFinished(() => void store.db.close());
  return store;
}

const rowsOf = ({ db }) =>
  db
    .prepare('SELECT id, body FROM reviews JOIN games ON key = game ORDER BY key, seat')
    .all()
    .map(({ id, body }) => ({ id, ...JSON.parse(body) }));

test('the second release’s reviews keep their figures, and their reasons but for those that were untrue', () => {
  const store = openFixture();
  const changed = [];
  for (const { id, seat, decisions, course, luck, total } of rowsOf(store)) {
    const review = keptReview(store, id, seat);
    const figures = decisions.map(({ why: _why, grade: _grade, ...rest }) => rest);
    expect(review).toMatchObject({ course, luck, total, decisions: figures });
    const reviewer = new Reviewer(digitalMode.recordSchema.parse(upgradeGame(store.games.read(id))), seat);
    review.decisions.forEach((decision, at) => {
      const why = english.say(reviewer.reasonFor(decision));
      if (why !== decisions[at].why) changed.push(why);
    });
  }
  expect(changed).toEqual([
    ...[6, 11, 4].map((owed) => `They must pay you ◇${owed}, in mana or colors, unless they spend a ward.`),
    'Unless they stop it, it brings your Red to 2 of 3, and sets back an opponent who is about to win.',
  ]);
});

test('their key decisions reach the screen as phrases, which any language can word', () => {
  const store = openFixture();
  const [missed, , long] = rowsOf(store);
  const reviews = new Reviews(store, BUILT, () => undefined);
  expect(reviews.start(missed.id, 0)).toMatchObject({
    status: 'done',
    moments: [{ step: 1, grade: 'blunder', missedWin: true, why: { key: 'reasons.better.sureWin' } }],
  });
  // The release graded this loss of 7.6 points as an inaccuracy, and showed it as 8.
  expect(reviews.start(long.id, 0).moments).toMatchObject([
    { step: 70, grade: 'mistake', why: { key: 'reasons.better.paysLess', facts: { amount: 2 } } },
  ]);
});

test('one that was stopped goes on, and is stored again with no wording', async () => {
  const store = openFixture();
  const { id, seat, decisions } = rowsOf(store).at(-1);
  const reviews = new Reviews(store, BUILT, ({ review }) => {
    if (review.decisions.length > decisions.length) reviews.stop();
  });
  reviews.start(id, seat);
  await vi.waitFor(() => expect(rowsOf(store).at(-1).version).toBe(2), { timeout: 60_000 });
  const stored = rowsOf(store).at(-1).decisions;
  expect(stored.slice(0, -1).map(({ loss }) => loss)).toEqual(decisions.map(({ loss }) => loss));
  expect(JSON.stringify(stored)).not.toMatch(/ |reasons\./);
});
