import { tick } from 'svelte';
import type { CardId } from '@shared/game/cards';
import { msg } from '@shared/text/phrase';
import type { ShortcutGroup } from '../app/keys.svelte';
import { preferences } from '../app/preferences.svelte';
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
    const card = session.hand[(Number(key) + 9) % 10];
    const picks = picksFor(session);
    if (card !== undefined && (session.isPlaying || picks.cards?.includes(card))) picks.pickCards?.([card]);
  }

  /** The card that is picked up, or else the one in focus. */
  function cardMeant(): CardId | undefined {
    const focused = document.activeElement?.closest<HTMLElement>('[data-draggable], [data-hand] [data-card]');
    return session.selection?.card ?? (focused ? Number(focused.dataset.card) : undefined);
  }

  /** An illegal use is refused with its reason. */
  function use(type: 'bank' | 'conjure' | 'discard'): void {
    const card = cardMeant();
    if (card !== undefined && session.isPlaying) void session.play({ type, card });
  }

  function shift(key: string): void {
    const { hand, seatView } = session;
    const at = hand.findIndex((card) => card === cardMeant());
    const onto = at < 0 ? undefined : hand[at + (key === ',' ? -1 : 1)];
    if (!seatView || onto === undefined) return;
    // An element loses the focus when it is moved.
    const focused = document.activeElement;
    session.orders.move(seatView, hand[at], onto);
    void tick().then(() => focused instanceof HTMLElement && focused.focus());
  }

  /** Each press goes on to the next rival who could win. */
  function askToStop(): void {
    const { threats, stopping, isPlaying } = session;
    if (isPlaying) session.askToStop(threats.find(({ seat }) => seat > (stopping ?? -1))?.seat ?? null);
  }

  function cancel(): void {
    const { view, canUndo } = session.screen;
    // The only question that can be undone is the hand limit's.
    if (!session.hint && view.tasks.length > 0 && canUndo) void session.undo();
    session.selection = session.hint = session.stopping = null;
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
      { keys: ['w'], label: msg('aids.remedies.key'), run: askToStop },
      {
        keys: ['t'],
        label: msg('aids.tracker.open'),
        run: () => (session.showsTracker = preferences.tracker),
      },
      {
        keys: ['o'],
        label: msg('aids.hand.sortKey'),
        doubles: true,
        run: () => session.seatView && session.orders.sort(session.seatView),
      },
      { keys: [',', '.'], label: msg('aids.hand.shiftKey'), doubles: true, repeats: true, run: shift },
      { keys: ['s'], label: msg('digital.keys.skip'), run: () => session.skip() },
      { keys: ['v'], label: msg('digital.keys.showHand'), run: takeSeat },
    ],
  };
}
