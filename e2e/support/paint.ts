// With no graphics card, filling in pixels that no test looks at takes a tenth of the time. So with
// UNPAINTED set, pages are transparent: they are laid out, hit and animated as ever, but not rasterized.
import type { BrowserContext, Page } from '@playwright/test';

export async function skipPainting(pages: BrowserContext | Page) {
  if (!process.env.UNPAINTED) return;
  await pages.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('@media screen { html:not([data-painted]) { opacity: 0 } }');
    document.adoptedStyleSheets = [sheet];
  });
}

/** For whatever looks at a page: a screenshot, or axe. */
export async function whilePainted<T>(page: Page, look: () => Promise<T>) {
  const paint = (isOn: boolean) =>
    page.evaluate((isOn) => document.documentElement.toggleAttribute('data-painted', isOn), isOn);
  await paint(true);
  return look().finally(() => paint(false));
}
