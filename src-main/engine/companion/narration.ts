import { costOf, isCollectable, type Card, type CardId } from '@shared/cards';
import { colorName } from '@shared/colors';
import type { CompanionEvent } from '@shared/companion/events';
import type { Ground, Place } from '@shared/companion/position';
import type { StoryLine } from '@shared/digital/view';
import { isOfficial } from '@shared/refusal';
import { resultInWords } from '@shared/result-text';
import type { Seat } from '@shared/table';
import { count, isolate, list, mana } from '@shared/words';

interface Cast {
  cards: readonly Card[];
  names: readonly string[];
}

type Told = [text: string, tone?: StoryLine['tone'], affects?: Seat[]];

const ANSWERS = {
  withConjure: 'capturing uses a play unless the card was conjured in that turn',
  always: 'capturing always uses a play',
  never: 'capturing never uses a play',
  play: 'a discard uses a play',
  free: 'a discard is free',
};

/** "◇3", "Red", "Steal (◇3)". */
export function cardInWords(card: Card): string {
  if (card.effect.type === 'mana') return mana(card.value);
  const isPlain = isCollectable(card) || (card.effect.type === 'ward' && card.value === 0);
  return isPlain ? isolate(card.name) : `${isolate(card.name)} (${mana(card.value)})`;
}

function groundInWords(ground: Ground): string {
  return ground === 'deck'
    ? 'the deck’s card list'
    : `${isOfficial(ground) ? 'official rule' : 'ruling'} ${ground}`;
}

function tell({ cards, names }: Cast, event: CompanionEvent): Told {
  const name = (seat: Seat): string => isolate(names[seat] ?? 'Someone');
  const card = (id: CardId): string => (cards[id] ? cardInWords(cards[id]) : 'a card');
  const title = (id: CardId): string => isolate(cards[id]?.name ?? 'a card');
  const some = (ids: readonly CardId[]): string => list(ids.map(card));
  const worth = (ids: readonly CardId[]): number => ids.reduce((sum, id) => sum + (cards[id]?.value ?? 0), 0);
  // A wild's place is the color that it stands for.
  const isWild = 'card' in event && cards[event.card]?.effect.type === 'wild';
  const place = (at: Place): string =>
    at.at === 'zone'
      ? 'the partition zone'
      : `${name(at.seat)}’s ${at.at === 'collection' && isWild ? colorName(at.color) : at.at}`;
  const who = 'seat' in event ? name(event.seat) : '';
  const owed = 'to' in event && typeof event.to === 'number' ? name(event.to) : 'the discard pile';
  const using = 'using' in event && typeof event.using === 'string' ? isolate(event.using) : null;
  const by = using ? ` with ${using}` : '';

  switch (event.type) {
    case 'initiative':
      return event.highest.length > 1
        ? [`${list(event.highest.map(name))} tie for the initiative at ${mana(event.value)}.`, 'quiet']
        : [`${list(event.highest.map(name))} takes the initiative with ${mana(event.value)}.`, 'quiet'];
    case 'began':
      return [`${who} deals and goes first.`, 'turn'];
    case 'turnStarted':
      return [`${who}’s turn, round ${event.round}: draw ${event.draw}.`, 'turn'];
    case 'banked':
      return [`${who} banks ${card(event.card)}.`];
    case 'conjured':
      return [`${who} conjures ${card(event.card)}.`];
    case 'captured': {
      const as = isWild ? ` as ${colorName(event.color)}` : '';
      return [`${who} captures ${card(event.card)}${as}, paying ${some(event.paid) || 'nothing'}.`];
    }
    case 'wildMoved':
      return [`${who} moves ${card(event.card)} to ${colorName(event.color)}.`];
    case 'attacked': {
      const cast = event.using.length > 0 ? ` with ${list(event.using.map(isolate))}` : '';
      const through = event.color ? ` through ${colorName(event.color)}` : '';
      const targets = event.targets.length > 2 ? 'everyone' : list(event.targets.map(name));
      return [
        `${who} attacks ${targets} for ${mana(event.power)}${cast}${through}.`,
        'attack',
        event.targets,
      ];
    }
    case 'defended': {
      const loser = event.held ? name(event.attacker) : who;
      const owes = `${loser} owes ${event.amount > 0 ? mana(event.amount) : 'nothing'}`;
      return [
        `${who} defends${by}${event.held ? ', and the attack is lost' : ''}: ${owes}.`,
        'attack',
        [event.attacker],
      ];
    }
    case 'owed':
      return [`${who} owes ${owed} ${mana(event.amount)}.`];
    case 'parked':
      return [`${who} will pay ${owed} ${mana(event.amount)} later.`, 'quiet'];
    case 'waived':
      return [`${who} no longer owes ${owed} ${mana(event.amount)}.`];
    case 'paid': {
      const over = worth(event.cards) - event.amount;
      const rest =
        over > 0
          ? `, with no change from ${mana(event.amount)}`
          : over < 0
            ? `, short of ${mana(event.amount)}`
            : '';
      const affects = event.to === null ? [] : [event.to];
      return [`${who} pays ${owed} ${some(event.cards) || 'nothing'}${rest}.`, 'plain', affects];
    }
    case 'wardSet':
      return [`${who} sets up ${title(event.card)}.`];
    case 'stole':
      return [`${who} steals ${card(event.taken)} from ${name(event.from)}.`, 'attack', [event.from]];
    case 'swapped':
      return [
        `${who} swaps ${card(event.given)} for ${name(event.from)}’s ${card(event.taken)}.`,
        'attack',
        [event.from],
      ];
    case 'usurped':
      return [
        `${who} takes ${name(event.from)}’s ${colorName(event.color)} set${by}.`,
        'attack',
        [event.from],
      ];
    case 'resurrected':
      return [`${who} resurrects ${card(event.taken)} from the pool.`];
    case 'dispelled':
      return [`${who} removes ${name(event.from)}’s ${title(event.taken)}${by}.`, 'attack', [event.from]];
    case 'played':
      return [`${who} plays ${using ?? (event.free ? 'a deck card' : 'an action card')}.`];
    case 'discarded':
      return [`${who} discards a card.`];
    case 'cataclysm':
      return [`${using ?? 'A cataclysm'} strikes!`, 'cataclysm', [...names.keys()]];
    case 'lost':
      return [`${who} loses ${some(event.cards)}.`, 'plain', [event.seat]];
    case 'ranOut':
      return [`The draw pile has run out ${event.times === 1 ? 'once' : `${event.times} times`}.`];
    case 'handMarked':
      return [`${who}’s hand is ${event.empty ? '' : 'not '}empty.`, 'quiet'];
    case 'left':
      return [`${who} leaves the game.`, 'end'];
    case 'moved': {
      const { from, to } = event;
      const how =
        from && to ? `moves from ${place(from)} to ${place(to)}` : to ? `is added to ${place(to)}` : '';
      return [
        `${event.correction ? 'Correction: ' : ''}${card(event.card)} ${from && !to ? `is removed from ${place(from)}` : how}.`,
      ];
    }
    case 'revalued': {
      const face = cards[event.card];
      const costs = face && isCollectable(face) ? `costs ${mana(costOf(face))} and ` : '';
      const which =
        face?.effect.type === 'mana' ? 'mana' : title(event.card).replace(/^Action card$/, 'action');
      return [`Correction: one ${which} card ${costs}is worth ${mana(worth([event.card]))}.`];
    }
    case 'turnSet': {
      const pile = event.runOuts > 0 ? `, and the pile has run out ${count(event.runOuts, 'time')}` : '';
      return [
        `Correction: it is ${who}’s turn in round ${event.round}, with ${count(event.playsUsed, 'play')} used${pile}.`,
      ];
    }
    case 'levelSet':
      return [`The companion is now a ${event.level}.`, 'quiet'];
    case 'learned':
      return ['The table’s cards are updated.', 'quiet'];
    case 'answered':
      return [`At this table, ${ANSWERS[event.answer]}.`, 'quiet'];
    case 'overruled':
      return [
        `Overruled ${event.forGame ? 'for this game' : 'once'} (${groundInWords(event.ground)}): ${event.message}`,
        'quiet',
      ];
    case 'enforced':
      return [`The referee warns of ${groundInWords(event.ground)} again.`, 'quiet'];
    case 'ruled':
      return [`The table rules: ${event.decision}`];
    case 'setCompleted':
      return [`${who} completes ${colorName(event.color)}.`, 'set'];
    case 'setBroken':
      return [`${who}’s ${colorName(event.color)} set is broken.`, 'attack', [event.seat]];
    case 'gameEnded':
      return [`${resultInWords(event.result, names)}.`, 'end'];
  }
}

/** One step's events in plain sentences. */
export function narrate(cast: Cast, step: number, events: readonly CompanionEvent[]): StoryLine[] {
  return events.map((event) => {
    const [text, tone = 'plain', affects = []] = tell(cast, event);
    return { step, text, tone, seat: 'seat' in event ? event.seat : null, affects };
  });
}

/** The one sentence that names a step: what was entered, not what led up to it or came of it. */
export function headline(cast: Cast, events: readonly CompanionEvent[]): string {
  const main =
    events.find(({ type }) => type === 'gameEnded' || type === 'left') ??
    events.find(({ type }) => type !== 'turnStarted' && type !== 'answered') ??
    events[0];
  return main ? tell(cast, main)[0] : '';
}
