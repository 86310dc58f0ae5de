/** A text as a screen reader should say it. Orca drops the mana sign. */
export function aloud(text: string): string {
  return text.replace(/◇(\d+)/g, '$1 mana');
}
