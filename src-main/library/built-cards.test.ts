import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOf } from '@shared/library/film';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { anyBuiltDeck } from '../engine/testing/built-cards';
import { screenFor } from '../games/digital/screen';
import { digitalMode } from '../games/digital/mode';
import { Journal } from '../games/journal';
import { DigitalHost } from '../games/digital/host';
import { markedDeck, secretsIn } from '../network/testing/secrets';
import { Reviewer } from '../review/reviewer';
import { checkGame } from './check-game';
import { replayOf } from './replay';
import { admitText, fixture, gameText, inEnglish, newStore } from './testing/files';
import { person, playSteps, sampleGame } from './testing/sample-games';

const DECKS = [
  SAMPLE_DECK,
  ...fc.sample(anyBuiltDeck, { seed: 3, numRuns: Number(process.env.MORE_GAMES ?? 2) }),
];
const players = ['Ada', 'Bo', 'Cy'].map(person);

test.each(DECKS)(
  'a game with built cards keeps its secrets, verifies, replays and is reviewed (%#)',
  (deck) => {
    const store = newStore();
    const journal = sampleGame(store, {
      players,
      deck: markedDeck(deck),
      seed: 3e9,
      steps: 0,
      rules: { setsToWin: 2 },
    });
    const viewers = [0, null];
    const sent = viewers.map(() => []);
    while (!journal.timeline.position.result) {
      const host = new DigitalHost(playSteps(journal, 1), {});
      viewers.forEach((seat, at) => sent[at].push(JSON.stringify({ screen: screenFor(host, seat, null) })));
    }
    const { game } = JSON.parse(gameText(store, journal.header.id));
    const built = game.log.filter(
      ({ move }) => move.type === 'cast' && journal.header.deck.cards[move.card].effect.type === 'built',
    );
    expect(built.length).toBeGreaterThan(0);
    expect(viewers.map((seat, at) => secretsIn(sent[at], game, seat))).toEqual([[], []]);
    expect(checkGame(game).movesChecked).toBe(true);

    const { steps, film } = replayOf(journal);
    const frameAt = framesOf(film);
    for (let step = 0; step <= steps; step += 5) inEnglish(frameAt(step, true).story);
    const reviewer = new Reviewer(game, 0, 1, 8);
    for (const step of reviewer.steps.filter((_, at) => at % 3 === 0))
      expect(JSON.stringify(reviewer.decision(step))).not.toMatch(/undefined|NaN/);
  },
);

test('a stored game that used every sample card, and stopped in the middle of a card, verifies and goes on', async () => {
  const [store, text] = [newStore(), fixture('built-cards.json')];
  await admitText(store, text);
  const journal = Journal.open(store, digitalMode, JSON.parse(text).game.id);
  expect(journal.timeline.position.tasks.map(({ type }) => type)).toContain('nextPart');
  expect(playSteps(journal).timeline.position.result).not.toBeNull();
});
