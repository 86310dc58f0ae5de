import { expect, test } from './support/app';
import { bot, person, TablePlayer } from './support/digital';

test('a person who takes every hint plays Archmage and Apprentice to the end', async ({ app }) => {
  const player = new TablePlayer(app);
  await player.start([person('Ada'), bot('Sage', 'archmage'), bot('Novice', 'apprentice')], 3, {
    setsToWin: 1,
  });
  await player.deal();
  const hint = app.page.getByRole('region', { name: 'Hint' });
  let hints = 0;
  let screen = await player.waitingScreen();
  for (; !screen.view.result; screen = await player.waitingScreen(screen.revision), hints++) {
    await player.button('Hint').click();
    if (hints === 0) await player.button('Show the hint').click();
    await expect(hint.getByRole('paragraph')).toHaveCount(2);
    await player.button(/^Do it/, hint).click();
  }
  await expect(app.page.getByRole('dialog')).toContainText(/Ada.*Assisted/s);
  expect(hints).toBeGreaterThan(0);
  expect(screen.view.result.reason).toBe('sets');
  expect(await app.page.evaluate(() => window.screens.filter(({ saveFailure }) => saveFailure))).toEqual([]);
});
