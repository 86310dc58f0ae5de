import { msg, type Phrase } from '@shared/text/phrase';
import { namesOf } from './key-names';
import { say } from './text';

export interface Shortcut {
  /** As in `KeyboardEvent.key`, letters in lower case. "mod+" is Ctrl, or ⌘ on a Mac; "mod+shift+" adds Shift. */
  keys: string[];
  label: Phrase;
  /** How the sheet writes the keys, where listing them would not do: "1–9". */
  written?: Phrase;
  /** Holding the key down repeats it. */
  repeats?: boolean;
  /** Two quick presses are both meant. */
  doubles?: boolean;
  run(key: string): void;
}

export interface ShortcutGroup {
  title: Phrase;
  shortcuts: Shortcut[];
  /** They work over a dialog too. */
  everywhere?: boolean;
}

const CONTROLS = 'button, a, input, summary';

const groups: ShortcutGroup[] = [];
let clicked: Element | null = null;

/** Binds keys for as long as the calling component lives, and lists them on the shortcut sheet. */
export function useShortcuts(group: ShortcutGroup): void {
  $effect(() => {
    groups.unshift(group);
    return () => void groups.splice(groups.indexOf(group), 1);
  });
}

export function shortcutGroups(): ShortcutGroup[] {
  return groups.toSorted((a, b) => Number(a.everywhere ?? false) - Number(b.everywhere ?? false));
}

export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'textarea, select, input:not([type=checkbox], [type=radio], [type=range])',
    ) ?? false
  );
}

export function topDialog(): Element | undefined {
  return [...document.querySelectorAll('[role=dialog]')].at(-1);
}

function find(key: string): Shortcut | undefined {
  const overDialog = topDialog() !== undefined;
  return shortcutGroups()
    .flatMap((group) => (overDialog && !group.everywhere ? [] : group.shortcuts))
    .find((shortcut) => shortcut.keys.includes(key));
}

/** As if the key had been pressed: the menu's Undo and Redo arrive this way. */
export function press(key: string): void {
  find(key)?.run(key);
}

export function shortcutFor(event: KeyboardEvent): { shortcut: Shortcut; key: string } | undefined {
  for (const key of namesOf(event)) {
    // A text field keeps its letters, and its own undo.
    const shortcut = isTyping() && !/^(F\d+|mod\+,)$/.test(key) ? undefined : find(key);
    // These belong to whichever control has the focus.
    if ((key === 'Enter' || key === ' ') && document.activeElement?.matches(CONTROLS)) return undefined;
    if (shortcut) return { shortcut, key };
  }
  return undefined;
}

/** The top dialog's buttons that show the pressed key. */
export function buttonsFor(event: KeyboardEvent): HTMLElement[] {
  const buttons = [...(topDialog()?.querySelectorAll<HTMLElement>('button:enabled[data-key]') ?? [])];
  const matches = namesOf(event).map((key) => buttons.filter(({ dataset }) => dataset.key === key));
  return matches.find(({ length }) => length > 0) ?? [];
}

/** Remembers which control has the focus only because it was clicked. */
export function trackFocus(event: Event): void {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (event.type === 'pointerdown') clicked = control;
  else if (control !== clicked) clicked = null;
}

/** The button that confirms the open question. Enter presses it, unless the keyboard has gone to another control. */
export function enterButton(): HTMLElement | null {
  const focused = document.activeElement;
  if (isTyping() || (focused !== clicked && focused?.matches('button, a, summary'))) return null;
  const dialog = topDialog();
  return dialog
    ? dialog.querySelector('[aria-keyshortcuts=Enter]')
    : document.querySelector('[data-prompt] [data-primary]');
}

export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey) return;
  const button = event.key === 'Enter' ? enterButton() : null;
  const found = shortcutFor(event);
  if (button || found) event.preventDefault();
  if (button) button.click();
  else if (found && (!event.repeat || found.shortcut.repeats)) found.shortcut.run(found.key);
}

const IS_MAC = navigator.platform.startsWith('Mac');
const KEY_NAMES: Record<string, Phrase> = {
  mod: IS_MAC ? '⌘' : msg('shortcuts.key.control'),
  shift: msg('shortcuts.key.shift'),
  ' ': msg('shortcuts.key.space'),
  Escape: msg('shortcuts.key.escape'),
  Enter: msg('shortcuts.key.enter'),
  Backspace: msg('shortcuts.key.backspace'),
  Delete: msg('shortcuts.key.delete'),
  Home: msg('shortcuts.key.home'),
  End: msg('shortcuts.key.end'),
  PageUp: msg('shortcuts.key.pageUp'),
  PageDown: msg('shortcuts.key.pageDown'),
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export function keyName(key: string): string {
  return key
    .split(/\+(?=.)/)
    .map((part) => say(KEY_NAMES[part] ?? (part.length === 1 ? part.toUpperCase() : part)))
    .join('+');
}
