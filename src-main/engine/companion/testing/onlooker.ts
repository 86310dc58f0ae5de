import { clockwiseFrom } from '../../table/table';
import { placeOf } from '../places';
import { sitting } from './sitting';

const NO_NEWS = [
  'initiative',
  'dealt',
  'turnStarted',
  'drew',
  'summoned',
  'scried',
  'setCompleted',
  'setBroken',
];

/** Someone who watches a digital game and enters its public events in a companion, as they would at a table. */
export function onlooker({ cards, rules }, deck, players, dealer) {
  const table = sitting({ players, deck, rules, underWay: false });
  table.enter({ type: 'begin', dealer });
  /** The companion's id for each of the deck's cards that lies on the table. */
  const ids = new Map();
  const id = (card) => ids.get(card);
  const arrives = (card, entry) => {
    table.enter(entry);
    ids.set(card, table.position.cards.length - 1);
  };
  const debt = () => table.position.debts[0].id;
  /** A cataclysm is one entry, so its losses are gathered until it is over. */
  let cataclysm = null;

  function settleCataclysm() {
    if (cataclysm) table.enter(cataclysm);
    cataclysm = null;
  }

  /** Someone who leaves in the middle of a cataclysm is out before it is entered. */
  function leave(seat) {
    if (cataclysm)
      cataclysm.lost = cataclysm.lost.filter((card) => placeOf(table.position, card).seat !== seat);
    if (cataclysm && clockwiseFrom(table.position, 0).length === 2) {
      // The forfeit cuts it short, so only what has been lost so far is entered.
      const to = cataclysm.using.effect.type === 'eclipse' ? { at: 'zone' } : null;
      for (const card of cataclysm.lost) table.enter({ type: 'move', card, to, correction: false });
      cataclysm = null;
    }
    table.enter({ type: 'leave', seat });
  }

  function see(event, next) {
    const { type, seat, card } = event;
    const using = cards[card];
    const isLoss = type === 'dropped' || type === 'wardsLost' || (type === 'paid' && event.to === null);
    if (isLoss) return void cataclysm.lost.push(...(event.cards ?? [card]).map(id));
    if (NO_NEWS.includes(type) || (type === 'discarded' && event.reason !== 'choice')) return;
    if (type === 'conceded') return leave(seat);
    settleCataclysm();
    switch (type) {
      case 'cataclysm':
        return void (cataclysm = { type, using, mana: 0, lost: [], colorsTo: 'zone' });
      case 'banked':
        return arrives(card, { type: 'bank', seat, card: using });
      case 'wardSet':
        return arrives(card, { type: 'setWard', seat, card: using });
      case 'conjured':
        if (next?.type === 'captured') return void ids.delete(card);
        return arrives(card, { type: 'conjure', seat, card: using });
      case 'captured': {
        const entry = {
          type: 'capture',
          seat,
          card: id(card) ?? using,
          color: event.color,
          pay: event.paid.map(id),
        };
        return ids.has(card) ? table.enter(entry) : arrives(card, entry);
      }
      case 'wildMoved':
        return table.enter({ type: 'moveWild', seat, card: id(card), color: event.color });
      case 'attacked': {
        const target = using.effect.targets === 'all' ? null : event.targets[0];
        const enhancements = event.enhancements.map((boost) => cards[boost]);
        return table.enter({
          type: 'attack',
          seat,
          using,
          enhancements,
          color: event.color,
          target,
          power: null,
        });
      }
      case 'defended': {
        if (event.ward === null) return;
        const isSetUp = table.position.seats[seat].wards.includes(id(event.ward));
        return table.enter({
          type: 'defend',
          debt: debt(),
          ward: isSetUp ? id(event.ward) : cards[event.ward],
          outcome: null,
        });
      }
      case 'paid': {
        const { seat: payer, to, amount } = table.position.debts[0];
        if (payer !== seat || to !== event.to || amount !== event.amount) throw new Error('the debts differ');
        return table.enter({ type: 'pay', debt: debt(), cards: event.cards.map(id) });
      }
      case 'stole':
        return table.enter({ type: 'steal', seat, using, take: id(event.taken) });
      case 'swapped':
        return table.enter({ type: 'swap', seat, using, give: id(event.given), take: id(event.taken) });
      case 'usurped':
        return table.enter({ type: 'usurp', seat, using, target: event.from, color: event.color });
      case 'resurrected':
        return table.enter({ type: 'resurrect', seat, using, take: id(event.taken) });
      case 'dispelled':
        return table.enter({ type: 'dispel', seat, using, take: id(event.taken) });
      case 'cast':
        return table.enter({ type: 'play', seat, card: using });
      case 'discarded':
        return table.enter({ type: 'discard', seat });
      case 'ranOut':
        return table.enter({ type: 'runOut' });

      case 'turnEnded':
        // Leaving has passed the turn already.
        return table.position.seats[seat].out || table.enter({ type: 'endTurn' });
      case 'gameEnded': {
        // The table only confirms what the companion calls.
        const [call] = table.calls();
        return (
          call && table.enter(call.type === 'dusk' ? { type: 'dusk' } : { type: 'win', seat: call.seat })
        );
      }
      default:
        throw new Error(`nobody enters ${type}`);
    }
  }

  return {
    table,
    settleCataclysm,
    watch: (events) => events.forEach((event, index) => see(event, events[index + 1])),
  };
}
