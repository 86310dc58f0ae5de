export interface Shortcut {
  /** As in `KeyboardEvent.key`, letters in lower case. "mod+" is Ctrl, or ⌘ on a Mac; "mod+shift+" adds Shift. */
  keys: string[];
  label: string;
  /** How the sheet writes the keys, where listing them would not do: "1–9". */
  written?: string;
  /** Holding the key down repeats it. */
  repeats?: boolean;
  run(key: string): void;
}

export interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
  /** They work over a dialog too. */
  everywhere?: boolean;
}

const groups: ShortcutGroup[] = [];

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

function find(key: string): Shortcut | undefined {
  const overDialog = document.querySelector('[role=dialog]') !== null;
  return shortcutGroups()
    .flatMap((group) => (overDialog && !group.everywhere ? [] : group.shortcuts))
    .find((shortcut) => shortcut.keys.includes(key));
}

/** As if the key had been pressed: the menu's Undo and Redo arrive this way. */
export function press(key: string): void {
  find(key)?.run(key);
}

export function handleKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey) return;
  const modifiers = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? 'shift+' : ''}` : '';
  const key = modifiers + (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  // A text field keeps its letters, and its own undo.
  if (isTyping() && !/^(F\d+|mod\+,)$/.test(key)) return;
  // These belong to whichever control has the focus.
  if ((key === 'Enter' || key === ' ') && document.activeElement?.matches('button, a, input, summary'))
    return;
  const shortcut = find(key);
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run(key);
}

const IS_MAC = navigator.platform.startsWith('Mac');
const KEY_NAMES: Record<string, string> = {
  mod: IS_MAC ? '⌘' : 'Ctrl',
  shift: 'Shift',
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export function keyName(key: string): string {
  return key
    .split(/\+(?=.)/)
    .map((part) => KEY_NAMES[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join('+');
}
