// The sentence for each event of play.
import { faceOf, kindOf, worthOf } from '../../game/cards';
import type { EventOf, SeenEvent } from '../../play/events';
import { colorName } from '../names';
import { list, msg, type Message } from '../phrase';
import { resultInWords } from '../result-text';
import { tellBookkeeping } from './bookkeeping';
import { isNamed, title, titles, valued, type StoryNames, type Told } from './telling';

function attack(context: StoryNames, event: EventOf<'attacked'>, who: string): Message {
  const used = [event.card ?? [], event.enhancements].flat().filter((card) => isNamed(context, card));
  const targets = list(event.targets.map((seat) => context.names[seat]));
  const facts = { who, targets, power: event.power, named: used.length > 0, cards: titles(context, used) };
  return event.color
    ? msg('story.attackedThrough', { ...facts, color: colorName(event.color) })
    : msg('story.attacked', facts);
}

function defense(context: StoryNames, event: EventOf<'defended'>, who: string): Told {
  const { ward, strength, held, attacker, owed } = event;
  if (ward === null && strength === 0) return [msg('story.undefended', { who }), 'quiet'];
  const facts = {
    who,
    warded: ward !== null,
    ward: ward === null ? '' : title(context, ward),
    measured: strength !== null,
    strength: strength ?? 0,
    owed,
  };
  return held
    ? [msg('story.held', { ...facts, attacker: context.names[attacker] }), 'attack', [attacker, event.seat]]
    : [msg('story.breached', facts), 'plain', [attacker, event.seat]];
}

function payment(context: StoryNames, { seat, to, cards, amount }: EventOf<'paid'>, who: string): Told {
  const facts = { who, toPlayer: to !== null, to: to === null ? '' : context.names[to] };
  if (cards.length === 0) return [msg('story.paidNothing', facts), 'quiet', [seat]];
  const worth = worthOf(context, cards);
  const fit = worth === amount ? 'exact' : worth > amount ? 'over' : 'short';
  return [msg('story.paid', { ...facts, cards: valued(context, cards), fit, amount }), 'plain', [seat]];
}

function cast(context: StoryNames, { card, target, picks }: EventOf<'cast'>, who: string): Message {
  const unnamed = kindOf(faceOf(context, card)) === 'deck' ? 'story.aDeckCard' : 'story.anActionCard';
  const facts = { who, card: isNamed(context, card) ? title(context, card) : msg(unnamed) };
  if (target === null) return msg('story.cast', facts);
  const aimed = { ...facts, target: context.names[target] };
  return picks.length === 0
    ? msg('story.castOn', aimed)
    : msg('story.castFor', { ...aimed, prize: title(context, picks[0]) });
}

function taking(context: StoryNames, event: EventOf<'took'>, who: string): Told {
  const facts = { who, from: context.names[event.from], cards: valued(context, event.cards) };
  if (event.gift) return [msg('story.given', facts), 'plain', [event.from, event.seat]];
  const text = event.color
    ? msg('story.tookSet', { who, from: facts.from, color: colorName(event.color) })
    : msg('story.took', facts);
  return [text, 'attack', [event.from]];
}

function loss(context: StoryNames, event: EventOf<'lost'>, who: string): Told {
  const facts = { who, cards: valued(context, event.cards), to: event.to };
  if (event.by === null) return [msg('story.lost', facts), 'plain', [event.seat]];
  const by = context.names[event.by];
  const text = event.cards.every((card) => context.cards[card].effect.type === 'ward')
    ? msg('story.lostWards', { by, who, cards: titles(context, event.cards) })
    : msg('story.madeToLose', { ...facts, by });
  return [text, 'attack', [event.seat]];
}

/** `who` is the name of the event's own seat. */
export function tellPlay(
  context: StoryNames,
  event: Exclude<SeenEvent, { type: 'turnEnded' }>,
  who: string,
): Told {
  const { names } = context;
  switch (event.type) {
    case 'initiative': {
      const draws = event.draws.map(({ seat, value }) =>
        msg('story.initiativeDraw', { who: names[seat], value }),
      );
      return [msg('story.initiative', { draws: list(draws) }), 'quiet'];
    }
    case 'dealt':
    case 'playsGained':
      return [msg(`story.${event.type}`, { who, count: event.count })];
    case 'turnStarted': {
      const { round, draw } = event;
      if (draw === undefined) return [msg('story.turn', { who, round }), 'turn'];
      return [msg('story.turnToDraw', { who, round, draw }), 'turn'];
    }
    case 'drew':
    case 'unclaimed':
      return [msg(`story.${event.type}`, { who, cards: titles(context, event.cards) }), 'quiet'];
    case 'drewUnseen':
      return [msg('story.drewUnseen', { who, count: event.count }), 'quiet'];
    case 'ranOut': {
      const discards = event.reshuffled === null ? 'unknown' : event.reshuffled ? 'shuffled' : 'none';
      return [msg('story.ranOut', { times: event.times, discards })];
    }
    case 'banked': {
      const card = context.cards[event.card];
      if (kindOf(card) === 'mana') return [msg('story.banked', { who, value: card.value })];
      return [msg('story.bankedAs', { who, card: title(context, card), value: card.value })];
    }
    case 'conjured':
    case 'wardSet':
      return [msg(`story.${event.type}`, { who, card: title(context, event.card) })];
    case 'captured': {
      const { card, paid } = event;
      const facts = { who, card: title(context, card), count: paid.length, paid: valued(context, paid) };
      if (context.cards[card].effect.type !== 'wild') return [msg('story.captured', facts)];
      return [msg('story.capturedAs', { ...facts, color: colorName(event.color) })];
    }
    case 'wildMoved':
      return [
        msg('story.wildMoved', { who, card: title(context, event.card), color: colorName(event.color) }),
      ];
    case 'attacked':
      return [attack(context, event, who), 'attack', event.targets];
    case 'defended':
      return defense(context, event, who);
    case 'paid':
      return payment(context, event, who);
    case 'cast':
      return [cast(context, event, who)];
    case 'stopped': {
      const text = msg('story.stopped', {
        who,
        caster: names[event.caster],
        stopped: title(context, event.stopped) || msg('story.theirCard'),
        card: title(context, event.card) || msg('story.aReaction'),
      });
      return [text, 'attack', [event.caster, event.seat]];
    }
    case 'unveiled':
      return [msg('story.unveiled', { who, card: title(context, event.card) }), 'plain', [event.seat]];
    case 'cataclysm': {
      const card = title(context, event.card) || msg('story.aCataclysm');
      const text =
        event.seat === null ? msg('story.struck', { card }) : msg('story.drewCataclysm', { who, card });
      return [text, 'cataclysm', [...names.keys()]];
    }
    case 'took':
      return taking(context, event, who);
    case 'swapped': {
      const cards = { given: title(context, event.given), taken: title(context, event.taken) };
      return [msg('story.swapped', { who, from: names[event.from], ...cards }), 'attack', [event.from]];
    }
    case 'returned': {
      const facts = { who, cards: titles(context, event.cards) };
      return event.what
        ? [msg('story.returned', facts), 'plain', [event.seat]]
        : [msg('story.unbanked', facts)];
    }
    case 'lost':
      return loss(context, event, who);
    case 'hindered':
      return [msg('story.hindered', { who }), 'attack', [event.seat]];
    case 'turnSkipped':
      return [msg('story.turnSkipped', { who }), 'plain', [event.seat]];
    case 'looked': {
      const facts = { who, owner: names[event.owner], cards: titles(context, event.cards) };
      return [msg('story.looked', facts), 'plain', [event.owner]];
    }
    case 'lookedUnseen':
      return [msg('story.lookedUnseen', { who, owner: names[event.owner] }), 'plain', [event.owner]];
    case 'setAside':
      return [msg('story.setAside', { who }), 'quiet'];
    case 'handed': {
      const facts = { who, card: title(context, event.card), to: names[event.to] };
      return [msg('story.handed', facts), 'plain', [event.seat, event.to]];
    }
    case 'handedUnseen':
      return [msg('story.handedUnseen', { who, to: names[event.to] }), 'plain', [event.seat, event.to]];
    case 'handsSwapped':
      return [msg('story.handsSwapped', { who, from: names[event.from] }), 'attack', [event.from]];
    case 'recovered':
      return [msg('story.recovered', { who, card: title(context, event.card), into: event.into })];
    case 'summoned':
      if (event.taken === null) return [msg('story.summonedNothing', { who })];
      return [msg('story.summoned', { who, card: title(context, event.taken) })];
    case 'scried': {
      const facts = { who, count: event.cards.length, cards: titles(context, event.cards) };
      if (event.kept === null) return [msg('story.scriedNothing', facts), 'quiet'];
      return [msg('story.scried', { ...facts, card: title(context, event.kept) }), 'quiet'];
    }
    case 'scriedUnseen':
      return [msg('story.scriedUnseen', { who, count: event.count, kept: event.kept }), 'quiet'];
    case 'discarded': {
      const text = event.cards
        ? msg('story.discarded', { who, cards: titles(context, event.cards) })
        : msg('story.discardedUnseen', { who });
      return [text, 'plain', event.reason === 'card' ? [event.seat] : []];
    }
    case 'setCompleted':
      return [msg('story.setCompleted', { who, color: colorName(event.color) }), 'set'];
    case 'setBroken':
      return [msg('story.setBroken', { who, color: colorName(event.color) }), 'attack', [event.seat]];
    case 'conceded':
      return [msg('story.conceded', { who }), 'end'];
    case 'gameEnded':
      return [msg('story.gameEnded', { result: resultInWords(event.result, names) }), 'end'];
    default:
      return tellBookkeeping(context, event, who);
  }
}
