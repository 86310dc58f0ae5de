const letters = new Intl.Segmenter();

function lettersOf(text: string): string[] {
  return [...letters.segment(text)].map(({ segment }) => segment);
}

/** For each seat, the first of its forms that no other seat has. Failing all else, the seat tells them apart. */
function unlike(forms: string[][], numbered: (own: string[], number: number) => string): string[] {
  return forms.map((own, seat) => {
    const isOwn = (form: string): boolean => forms.every((other, at) => at === seat || !other.includes(form));
    return own.find(isOwn) ?? numbered(own, seat + 1);
  });
}

/** The initials of a name's first and last words, then the start of each. */
function monogramForms(name: string): string[] {
  const [first, ...others] = name.trim().split(/\s+/);
  const words = [first, ...others.slice(-1)].map(lettersOf);
  return [
    words.map(([initial = '']) => initial.toUpperCase()).join(''),
    ...words.map(([initial = '', next = '']) => initial.toUpperCase() + next),
  ];
}

/** A letter or two for each name, and never the same as another's. */
export function monograms(names: readonly string[]): string[] {
  return unlike(names.map(monogramForms), ([initials], number) =>
    initials ? `${lettersOf(initials)[0]}${number}` : '',
  );
}

const SHORT_LENGTH = 14;

function clipped(text: string): string {
  const all = lettersOf(text);
  return all.length > SHORT_LENGTH ? `${all.slice(0, SHORT_LENGTH - 1).join('')}…` : text;
}

/** Ways to write a name short, the most natural first. */
function shortForms(name: string): string[] {
  const words = name.split(/\s+/);
  const all = lettersOf(name);
  if (all.length <= SHORT_LENGTH) return [name];
  const bySurname = words.length > 1 ? [clipped(`${all[0]}. ${words.at(-1)}`)] : [];
  return [clipped(words[0]), ...bySurname, `${all.slice(0, 4).join('')}…${all.slice(-8).join('')}`];
}

/** Each name short enough for a button, and never the same as another's. */
export function shortNames(names: readonly string[]): string[] {
  return unlike(
    names.map((name) => shortForms(name.trim())),
    (own, number) => (own.length === 1 ? own[0] : `${own[0]} (${number})`),
  );
}
