import { DEFAULT_RULES } from '../src-shared/game/house-rules';
import { STANDARD_DECK } from '../src-shared/game/standard-deck';
import { expect, test } from './support/app';
import { stage } from './support/stage';
import { partsOf } from './support/table-parts';

test('Archmage and Apprentice take their turns, and a person who takes a hint wins, assisted', async ({
  app,
}) => {
  const { page } = app;
  const { button, story } = partsOf(page);
  const hint = page.getByRole('region', { name: 'Hint' });
  // Ada draws the card that she lacks in the second round. No bot holds a card that could stop her.
  const seats = [
    { hand: ['Mana 1'], pool: ['Mana 5'], collection: ['White', 'White', 'Grey', 'Grey', 'Red', 'Red'] },
    { hand: ['Blue', 'Green', 'Mana 4'], pool: ['Mana 3'] },
    { hand: ['Yellow', 'Mana 3'] },
  ];
  const top = ['Mana 1', 'Mana 1', 'Mana 2', 'Mana 2', 'Red', 'Mana 2'];
  await stage(app, ['Ada', 'Isolde', 'Pip'], { seats, top }, STANDARD_DECK, 1, DEFAULT_RULES);
  await button('End turn').click();
  await expect(page.getByRole('banner')).toContainText('Round 2');
  await expect(story).toContainText(/Isolde.? (banks|conjures).*Pip.? (banks|conjures)/s);

  await button('Hint').click();
  await button('Show the hint').click();
  await expect(hint.getByRole('paragraph')).toHaveCount(2);
  await hint.getByRole('button', { name: /^Do it/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/Ada wins.*Assisted/s);
});
