import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { msg, type FactsFor, type Key, type Message, type Phrase, type Series } from './phrase';

/** The markup that a message may hold. A `slot` is a place for something that the screen draws. */
export const TAGS = ['b', 'i', 'kbd', 'code', 'slot'] as const;

export interface Tagged {
  tag: (typeof TAGS)[number];
  text: string;
}

export type Pattern = ConstructorParameters<typeof IntlMessageFormat>[0];

const TAGGERS = Object.fromEntries(
  TAGS.map((tag) => [tag, (parts: unknown[]) => ({ tag, text: parts.join('') })]),
);

/** Makes each `Intl` object once for a whole language. FormatJS would make its own for every message, at 1–3 ms each. */
function once<Options, Made>(
  Maker: new (locale: string, options?: Options) => Made,
  locale: string,
): (_: unknown, options?: Options) => Made {
  const made: Record<string, Made> = {};
  return (_, options) => (made[JSON.stringify(options)] ??= new Maker(locale, options));
}

/** Keeps a right-to-left name from reordering the sentence around it. */
function isolate(text: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/.test(text)
    ? `\u2068${text}\u2069`
    : text;
}

/** Puts phrases into the words of one catalog. */
export class Language {
  private readonly formats = new Map<Key, IntlMessageFormat | string>();
  private readonly formatters: Formatters;
  private readonly getListFormat: (_: unknown, options: Intl.ListFormatOptions) => Intl.ListFormat;

  constructor(
    private readonly patternOf: (key: Key) => Pattern,
    /** For plurals, numbers and lists. */
    readonly locale: string,
    /** For dates and times. Without one they follow the system. */
    readonly dateLocale?: string,
  ) {
    this.getListFormat = once(Intl.ListFormat, locale);
    this.formatters = {
      getNumberFormat: once(Intl.NumberFormat, locale) as Formatters['getNumberFormat'],
      getDateTimeFormat: once(Intl.DateTimeFormat, locale),
      getPluralRules: once(Intl.PluralRules, locale),
    };
  }

  readonly t = <K extends Key>(key: K, ...facts: FactsFor<K>): string => this.say(msg(key, ...facts));

  readonly say = (phrase: Phrase): string => {
    if (typeof phrase === 'string') return phrase;
    if ('join' in phrase) return this.join(phrase);
    return this.parts(phrase)
      .map((part) => (typeof part === 'string' ? part : part.text))
      .join('');
  };

  /** A message with its markup, which `say` drops. */
  parts({ key, facts = {} }: Message): (string | Tagged)[] {
    const format = this.formats.get(key) ?? this.formatOf(key);
    this.formats.set(key, format);
    if (typeof format === 'string') return [format];
    const values = Object.create(TAGGERS);
    for (const name in facts) values[name] = this.embed(facts[name]);
    return format.formatToParts<Tagged>(values).map(({ value }) => value);
  }

  /** A plain message stays a string, so that a launch which needs only those does not wait for `Intl` to start. */
  private formatOf(key: Key): IntlMessageFormat | string {
    const pattern = this.patternOf(key);
    if (typeof pattern === 'string' && !/[{<']/.test(pattern)) return pattern;
    return new IntlMessageFormat(pattern, this.locale, undefined, { formatters: this.formatters });
  }

  private embed(fact: Phrase | number | boolean): string | number {
    if (typeof fact === 'number') return fact;
    return typeof fact === 'object' ? this.say(fact) : isolate(String(fact));
  }

  private join({ join, items }: Series): string {
    const words = items.map((item) => String(this.embed(item)));
    if (join !== 'and' && join !== 'or') return words.join(this.t(`common.between.${join}`));
    return this.getListFormat(null, { type: join === 'or' ? 'disjunction' : 'conjunction' }).format(words);
  }
}
