import type { Card, CardId } from '@shared/cards';
import { colorName } from '@shared/colors';
import type { SeenEvent } from '@shared/digital/events';
import type { StoryLine } from '@shared/digital/view';
import { resultInWords } from '@shared/result-text';
import type { Seat } from '@shared/table';
import { count, isolate, list, mana } from '@shared/words';

export interface Cast {
  cards: readonly Card[];
  names: readonly string[];
}

type Told = [text: string, tone?: StoryLine['tone'], affects?: Seat[]];

function tell({ cards, names }: Cast, event: SeenEvent): Told | null {
  const name = (seat: Seat): string => isolate(names[seat]);
  const card = (id: CardId): string => cards[id].name;
  const some = (ids: readonly CardId[]): string => list(ids.map(card));
  const worth = (ids: readonly CardId[]): number => ids.reduce((sum, id) => sum + cards[id].value, 0);
  const who = 'seat' in event ? name(event.seat) : '';

  switch (event.type) {
    case 'initiative':
      return [
        `Initiative: ${list(event.draws.map((draw) => `${name(draw.seat)} draws ${mana(worth([draw.card]))}`))}.`,
        'quiet',
      ];
    case 'dealt':
      return [`${who} deals ${count(event.count, 'card')} each and goes first.`];
    case 'turnStarted':
      return [`${who} · round ${event.round}`, 'turn'];
    case 'drew':
      return [`${who} draws ${some(event.cards)}.`, 'quiet'];
    case 'drewUnseen':
      return [`${who} draws ${count(event.count, 'card')}.`, 'quiet'];
    case 'ranOut':
      return [
        `The draw pile runs out (${count(event.times, 'time')} now). ${event.reshuffled ? 'The discards are shuffled to make a new one.' : 'There are no discards to shuffle.'}`,
      ];
    case 'banked':
      return [
        cards[event.card].effect.type === 'mana'
          ? `${who} banks ${mana(worth([event.card]))}.`
          : `${who} banks ${card(event.card)} as ${mana(worth([event.card]))}.`,
      ];
    case 'conjured':
      return [`${who} conjures ${card(event.card)}.`];
    case 'captured': {
      const as = cards[event.card].effect.type === 'wild' ? ` as ${colorName(event.color)}` : '';
      return [`${who} captures ${card(event.card)}${as} for ${mana(worth(event.paid))}.`];
    }
    case 'wildMoved':
      return [`${who} turns ${card(event.card)} to ${colorName(event.color)}.`];
    case 'attacked': {
      const through = event.color ? ` through ${colorName(event.color)}` : '';
      const using = some([event.card, ...event.enhancements]);
      return [
        `${who} attacks ${list(event.targets.map(name))} with ${using}${through}: power ${event.power}.`,
        'attack',
        event.targets,
      ];
    }
    case 'defended':
      if (event.ward === null) return [`${who} does not defend.`, 'quiet'];
      return event.held
        ? [`${who} spends ${card(event.ward)}, and the attack is lost.`, 'attack', [event.attacker]]
        : [
            `${who} spends ${card(event.ward)}, which stops ${event.strength} of it.`,
            'plain',
            [event.attacker],
          ];
    case 'paid': {
      if (event.cards.length === 0)
        return [`${who} has nothing to ${event.to === null ? 'lose' : 'pay with'}.`, 'quiet', [event.seat]];
      const total = worth(event.cards);
      const note =
        total > event.amount ? ', with no change' : total < event.amount ? ', which is all they have' : '';
      const verb = event.to === null ? 'discards' : `pays ${name(event.to)}`;
      return [`${who} ${verb} ${mana(total)} (${some(event.cards)})${note}.`, 'plain', [event.seat]];
    }
    case 'wardSet':
      return [`${who} sets up ${card(event.card)}.`];
    case 'stole':
      return [`${who} steals ${card(event.taken)} from ${name(event.from)}.`, 'attack', [event.from]];
    case 'swapped':
      return [
        `${who} swaps ${card(event.given)} for ${name(event.from)}’s ${card(event.taken)}.`,
        'attack',
        [event.from],
      ];
    case 'usurped':
      return [`${who} usurps ${name(event.from)}’s ${colorName(event.color)} set.`, 'attack', [event.from]];
    case 'resurrected':
      return [`${who} resurrects ${card(event.taken)} from the pool.`];
    case 'dispelled':
      return [`${who} dispels ${name(event.from)}’s ${card(event.taken)}.`, 'attack', [event.from]];
    case 'cast':
      return [`${who} plays ${card(event.card)}.`];
    case 'summoned':
      return [
        event.taken === null ? `${who} finds no color to summon.` : `${who} summons ${card(event.taken)}.`,
      ];
    case 'scried':
      return [
        `${who} sees ${some(event.cards) || 'no card'} and keeps ${event.kept === null ? 'none' : card(event.kept)}.`,
        'quiet',
      ];
    case 'scriedUnseen':
      return [
        `${who} looks at ${count(event.count, 'card')} and keeps ${event.kept ? 'one' : 'none'}.`,
        'quiet',
      ];
    case 'discarded':
      return [
        `${who} discards ${some(event.cards)}.`,
        'plain',
        event.reason === 'cataclysm' ? [event.seat] : [],
      ];
    case 'cataclysm':
      return [`${who} draws a cataclysm: ${card(event.card)} strikes!`, 'cataclysm', [...names.keys()]];
    case 'dropped':
      return [`${who} loses ${card(event.card)} to the partition zone.`, 'plain', [event.seat]];
    case 'wardsLost':
      return [`${who} loses ${some(event.cards)}.`, 'plain', [event.seat]];
    case 'setCompleted':
      return [`${who} completes ${colorName(event.color)}.`, 'set'];
    case 'setBroken':
      return [`${who}’s ${colorName(event.color)} set is broken.`, 'attack', [event.seat]];
    case 'conceded':
      return [`${who} concedes.`, 'end'];
    case 'gameEnded':
      return [`${resultInWords(event.result, names)}.`, 'end'];
    case 'turnEnded':
      return null;
  }
}

/** One step's events in plain sentences. */
export function narrate(cast: Cast, step: number, events: readonly SeenEvent[]): StoryLine[] {
  return events.flatMap((event, index) => {
    // Conjuring and capturing at once is one gesture, so it gets one sentence.
    const told =
      event.type === 'conjured' && events[index + 1]?.type === 'captured' ? null : tell(cast, event);
    if (!told) return [];
    const [text, tone = 'plain', affects = []] = told;
    return { step, text, tone, seat: 'seat' in event ? event.seat : null, affects };
  });
}
