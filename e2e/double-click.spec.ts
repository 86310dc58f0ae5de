import { expect, test } from './support/app';

test('the second half of a double click presses nothing that the first half brought up', async ({ app }) => {
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const secondClickOn = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };

  await button('Keep score at a table').click();
  await button('Start the game').click();
  await button('Skip').click();
  await button('Bank').click();
  await secondClickOn(button('2 mana'));
  await button('3 mana').click();
  await expect(page.getByRole('button', { name: /^Pool:/ }).first()).toHaveAccessibleName(
    'Pool: 3 mana, in cards of 3',
  );

  await app.show('Tutorial');
  await page.getByRole('button', { name: /^Mana 2/ }).click();
  await secondClickOn(page.getByRole('button', { name: /^Bank/ }));
  await button('Cancel').click();
  await expect(page.locator('[data-revision]')).toHaveAttribute('data-revision', '0');
});
