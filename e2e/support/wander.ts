import type { Page } from '@playwright/test';

/** From now on, the page notes every text that it shows or says, however briefly. */
export function noteTexts() {
  const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder', 'alt'];
  window.texts = new Set();
  function note(node: Node) {
    if (node instanceof Text && !node.parentElement?.closest('style, script, noscript, #too-old'))
      window.texts.add(node.data.trim());
    if (!(node instanceof Element)) return;
    for (const name of SPOKEN) window.texts.add(node.getAttribute(name) ?? '');
    node.childNodes.forEach(note);
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(note);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
  if (document.body) note(document.body);
}

/**
 * Presses the controls of the screen and of every dialog that they open, the least tried first, until none is new or
 * `most` presses are used. Alike controls count as one. Gives the texts that were noted.
 */
export function wander(page: Page, most: number): Promise<string[]> {
  return page.evaluate(async (most) => {
    const tried = new Map<string, number>();
    const start = location.hash;
    const dialog = () => [...document.querySelectorAll('[role=dialog]')].at(-1);
    const settle = async () => {
      for (let calls = 0; calls < 2; calls++) await window.arcanum.call('app.preferences', null);
      await new Promise(requestAnimationFrame);
    };
    const nameOf = (control: Element) => (control.ariaLabel ?? control.closest('label, button, summary')?.textContent ?? '');
    const controls = () => {
      const place = dialog()?.querySelector('h2').textContent ?? '';
      return [...(dialog() ?? document).querySelectorAll('button, summary, [type=radio], [type=checkbox]')]
        .filter((control) => !control.matches(':disabled, .dialog > .head > *') && control.checkVisibility())
        .map((control) => ({ control, id: `${place} ${nameOf(control)}`.replace(/[\d\p{Script=Greek}]/gu, '') }));
    };
    const untried = () => controls().filter(({ id }) => !tried.has(id));
    for (let presses = 0; presses < most; presses++) {
      await settle();
      if (location.hash !== start) return [...window.texts];
      const [next] = untried();
      if (next) {
        tried.set(next.id, 1);
        next.control.click();
      } else if (dialog()) dialog().querySelector('.head button').click();
      else break;
    }
    return [...window.texts];
  }, most);
}
