import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '@shared/text/english';
import { Tutorial } from './tutorial';

test('following each hint leads through every lesson to the win, and another move is refused', async () => {
  const tutorial = new Tutorial({ thinker: {}, pace: () => 'instant' }, () => {});
  onTestFinished(() => tutorial.host.close());
  tutorial.host.begin();
  expect(() => tutorial.move(0, 0, { type: 'endTurn' })).toThrow(
    'Not yet. Press Green in your hand, then Claim.',
  );

  const lessons = [];
  while (!tutorial.screen.view.result) {
    const { revision, lesson } = tutorial.screen;
    lessons.push(lesson.number);
    tutorial.move(revision, 0, (await tutorial.hint(revision)).move);
    await vi.waitFor(() => expect(tutorial.screen.automatic).toBe(false), { timeout: 30_000, interval: 5 });
  }
  expect(lessons).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(tutorial.screen.view.result).toEqual({ reason: 'sets', winners: [0] });
  expect(english.say(tutorial.screen.lesson.title)).toBe('You win');
});
