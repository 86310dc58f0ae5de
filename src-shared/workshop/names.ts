/** A name on one line, with single spaces and nothing invisible at its ends. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim();
}

/** A card's text: each line is tidied as a name is, and at most one empty line parts two others. */
export function tidyText(text: string): string {
  const lines = text.split(/\r\n|[\n\r\v\u2028\u2029]/).map(tidyName);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export function sameName(a: string, b: string): boolean {
  return tidyName(a).toLowerCase() === tidyName(b).toLowerCase();
}

/** At most `most` UTF-16 units, without half a character at the end. */
export function shorten(name: string, most: number): string {
  return name
    .slice(0, most)
    .replace(/[\ud800-\udbff]$/, '')
    .trim();
}

/** A user's name for something, numbered if a later version has given it to a built-in one. */
export function besideBuiltIns(name: string, builtIn: string[], own: string[], most: number): string {
  return builtIn.some((its) => sameName(its, name)) ? freeName(name, [...builtIn, ...own], most) : name;
}

/** `wanted` if it is free, or else "wanted 2", "wanted 3"… */
export function freeName(wanted: string, taken: readonly string[], most: number): string {
  const used = new Set(taken.map((name) => tidyName(name).toLowerCase()));
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = shorten(tidyName(wanted), most - suffix.length) + suffix;
    if (!used.has(name.toLowerCase())) return name;
  }
}
