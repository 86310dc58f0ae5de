import type { Attachment } from 'svelte/attachments';
import type { CardId } from '@shared/cards';

/** The card under the pointer or in focus, which is shown enlarged. */
export const peek = $state<{ at: { card: CardId; element: HTMLElement } | null }>({ at: null });

export function peekable(card: CardId): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    const show = (): void => void (peek.at = { card, element });
    const hide = (): void => {
      if (peek.at?.element === element) peek.at = null;
    };
    element.addEventListener('pointerenter', (event) => event.buttons === 0 && show(), { signal });
    element.addEventListener('focus', () => element.matches(':focus-visible') && show(), { signal });
    for (const type of ['pointerleave', 'pointerdown']) element.addEventListener(type, hide, { signal });
    // A blur can come from removing the element, while state may not change.
    element.addEventListener('blur', () => queueMicrotask(hide), { signal });
    return () => {
      listening.abort();
      queueMicrotask(hide);
    };
  };
}
