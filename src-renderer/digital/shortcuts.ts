import { msg } from '@shared/text/phrase';
import type { ShortcutGroup } from '../app/keys.svelte';
import { picksFor } from './lit-cards';
import type { Session } from './session.svelte';

function moveFocus(by: number): void {
  const choices = [
    ...document.querySelectorAll<HTMLElement>('[data-choice], [data-prompt] [data-primary]:enabled'),
  ];
  const at = choices.findIndex((choice) => choice === document.activeElement);
  const start = choices.findIndex((choice) => choice.closest('[data-hand]'));
  choices.at(at < 0 ? Math.max(0, start) : (at + by) % choices.length)?.focus();
}

export function digitalShortcuts(session: Session): ShortcutGroup {
  function pickFromHand(key: string): void {
    const card = session.seatView?.hand[(Number(key) + 9) % 10];
    const picks = picksFor(session);
    if (card !== undefined && (session.isPlaying || picks.cards?.includes(card))) picks.pickCards?.([card]);
  }

  /** With the card that is picked up, or else the one in focus. An illegal use is refused with its reason. */
  function use(type: 'bank' | 'conjure' | 'discard'): void {
    const focused = document.activeElement?.closest<HTMLElement>('[data-draggable]')?.dataset.card;
    const card = session.selection?.card ?? (focused === undefined ? undefined : Number(focused));
    if (card !== undefined && session.isPlaying) void session.play({ type, card });
  }

  function cancel(): void {
    const { view, canUndo } = session.screen;
    // The only question that can be undone is the hand limit's.
    if (!session.hint && view.tasks.length > 0 && canUndo) void session.undo();
    session.selection = session.hint = null;
  }

  function takeHint(): void {
    if (session.hint && session.hint !== 'thinking') void session.play(session.hint.move);
  }

  function takeSeat(): void {
    if (session.screen.handOverTo !== null) void session.takeSeat(session.screen.handOverTo);
  }

  return {
    title: msg('digital.keys.title'),
    shortcuts: [
      { keys: [...'1234567890'], written: '1–0', label: msg('digital.keys.pickUp'), run: pickFromHand },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        label: msg('digital.keys.move'),
        repeats: true,
        run: (key) => moveFocus(key === 'ArrowLeft' ? -1 : 1),
      },
      { keys: ['b'], label: msg('digital.keys.bank'), run: () => use('bank') },
      { keys: ['c'], label: msg('digital.keys.conjure'), run: () => use('conjure') },
      { keys: ['d'], label: msg('digital.keys.discard'), run: () => use('discard') },
      { keys: ['Escape'], label: msg('digital.keys.putDown'), run: cancel },
      { keys: ['e'], label: msg('digital.keys.endTurn'), run: () => session.endTurn() },
      { keys: ['mod+z', 'u'], label: msg('common.undo'), doubles: true, run: () => session.undo() },
      { keys: ['mod+shift+z', 'mod+y'], label: msg('common.redo'), run: () => session.redo() },
      { keys: ['h'], label: msg('digital.keys.hint'), run: () => session.askForHint() },
      { keys: ['y'], label: msg('digital.keys.takeHint'), run: takeHint },
      { keys: ['s'], label: msg('digital.keys.skip'), run: () => session.skip() },
      { keys: ['v'], label: msg('digital.keys.showHand'), run: takeSeat },
    ],
  };
}
