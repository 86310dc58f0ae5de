import { colorCard, manaCard, NOTHING_LEARNED } from '@shared/companion/faces';
import { DEFAULT_RULES } from '@shared/house-rules';
import { STANDARD_DECK } from '@shared/standard-deck';
import { tableView } from '../../table/view';
import { enter, preview } from '../enter';
import { openingPosition } from '../game';
import { narrate } from '../narration';
import { callsFor } from '../turns';

export const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli', 'Fay'];

export const standard = (name: string) => {
  const { copies, ...card } = STANDARD_DECK.cards.find(
    (entry) => entry.name.toLowerCase() === name.toLowerCase(),
  )!;
  return card;
};

const ANSWERED = { ...NOTHING_LEARNED, capturePlay: 'withConjure', discardPlay: 'play' };

/** A companion game in memory. Ana is to play. */
export function sitting({
  players = 3,
  deck = null,
  level = 'referee',
  rules = {},
  learned = ANSWERED,
  underWay = true,
} = {}) {
  const company = { names: NAMES.slice(0, players), deck };
  const profile = deck ? null : { id: '00000000-0000-4000-8000-000000000000', name: 'Ours', cards: learned };
  const table = {
    company,
    position: openingPosition({
      ...company,
      rules: { ...DEFAULT_RULES, ...rules },
      level,
      profile,
      underWay,
    }),
    story: [],

    /** Returns the objection, if there is one. */
    try(entry, answers = {}) {
      const outcome = enter(company, table.position, { entry, ...answers });
      if ('type' in outcome) return outcome;
      table.position = outcome.position;
      table.story = narrate({ ...company, cards: outcome.position.cards }, 0, outcome.events).map(
        ({ text }) => text,
      );
      return null;
    },

    enter(entry, answers = {}) {
      const objection = table.try(entry, answers);
      if (objection) throw new Error(`objection to ${entry.type}: ${JSON.stringify(objection)}`);
    },

    /** Numbers go to the pool, and colors to the collection; "wild:red" is a wild. Returns their ids. */
    give(seat, ...cards) {
      return cards.map((card) => {
        const [hue, color = hue] = String(card).split(':');
        const colored = () =>
          deck ? standard(hue === 'wild' ? 'Prism' : hue) : colorCard(hue, { cost: 2, value: 2 });
        const placed =
          typeof card === 'number'
            ? { card: manaCard(card), to: { at: 'pool', seat } }
            : { card: colored(), to: { at: 'collection', seat, color } };
        table.enter({ type: 'move', ...placed, correction: true });
        return table.position.cards.length - 1;
      });
    },

    attack: (target, power, seat = 0) =>
      table.enter({ type: 'attack', seat, using: null, enhancements: [], color: null, target, power }),
    preview: (entry) => preview(company, table.position, entry),
    calls: () => callsFor(company, table.position),
    pool: (seat) => table.position.seats[seat].pool.map((card) => table.position.cards[card].value).sort(),
    colors: (seat) =>
      tableView(table.position).seats[seat].colors.map(({ color, cards }) => `${color} ${cards.length}`),
  };
  return table;
}
