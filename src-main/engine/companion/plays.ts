import { costOf, isBankable, kindOf, type CardId } from '@shared/cards';
import type { Entry, EntryOf } from '@shared/companion/entries';
import { breach, Refused } from '@shared/refusal';
import type { Collected, Seat } from '@shared/table';
import { findCollected, handOver, isComplete, isWild, moveWild } from '../table/sets';
import { remove } from '../table/table';
import { checkExposed, checkLoose, checkUsurp, usurp } from '../table/tricks';
import { checkPlays, discardPlays } from '../table/turns';
import { capturePlays, checkActivation, checkCapturer, collect, conjure, findConjured } from '../table/zone';
import { admit, notice } from './arrivals';
import { attack, settle } from './debts';
import { nameOf, requirePlaying, warn, type Game } from './game';
import { colorFor, lay, lift, placeOf, requireCollectable } from './places';

const PLAYS = [
  'bank',
  'conjure',
  'capture',
  'moveWild',
  'attack',
  'setWard',
  'steal',
  'swap',
  'usurp',
  'resurrect',
  'dispel',
  'play',
  'discard',
] as const;

/** What a player does on their own turn. */
export type Play = EntryOf<(typeof PLAYS)[number]>;

export function isPlay(entry: Entry): entry is Play {
  return PLAYS.some((type) => type === entry.type);
}

function isDeckCard({ card }: EntryOf<'play'>): boolean {
  return (typeof card === 'string' ? card : kindOf(card)) === 'deck';
}

/** O7, O8 */
function playsFor(game: Game, play: Play): number {
  if (play.type === 'capture')
    return capturePlays(game, typeof play.card === 'number' ? findConjured(game, play.card) : undefined);
  if (play.type === 'attack') return 1 + play.enhancements.length;
  if (play.type === 'discard') return discardPlays(game);
  return play.type === 'moveWild' || (play.type === 'play' && isDeckCard(play)) ? 0 : 1;
}

function capture(game: Game, play: EntryOf<'capture'>): void {
  const { seat } = play;
  const card = typeof play.card === 'number' ? play.card : admit(game, play.card);
  if (typeof play.card === 'number') {
    const conjured = findConjured(game, card);
    if (!conjured) throw new Refused('That card is not in the partition zone.');
    warn(game, checkCapturer(game, seat, conjured));
  }
  requireCollectable(game.cards[card]);
  const paid = settle(game, { seat, to: null, amount: costOf(game.cards[card]) }, play.pay, (cards) =>
    checkActivation(game, card, cards),
  );
  const color = colorFor(game.cards[card], play.color);
  collect(game, seat, card, color);
  game.events.push({ type: 'captured', seat, card, color, paid });
}

function ownCard(game: Game, seat: Seat, card: CardId): Collected {
  const found = findCollected(game, card);
  if (found?.seat !== seat) throw new Refused(`That card is not in ${nameOf(game, seat)}’s collection.`);
  return found.held;
}

function takeColor(game: Game, play: EntryOf<'steal' | 'swap'>, using: string | null): void {
  const { seat, take: taken } = play;
  const found = findCollected(game, taken);
  if (!found || found.seat === seat) throw new Refused('That card is not in an opponent’s collection.');
  const from = found.seat;
  warn(game, checkExposed(game, from, found.held));
  if (play.type === 'swap') warn(game, checkLoose(game, seat, ownCard(game, seat, play.give)));
  handOver(game, from, seat, taken);
  if (play.type === 'steal') return void game.events.push({ type: 'stole', seat, using, from, taken });
  handOver(game, seat, from, play.give);
  game.events.push({ type: 'swapped', seat, using, from, given: play.give, taken });
}

function takeSet(game: Game, { seat, target: from, color }: EntryOf<'usurp'>, using: string | null): void {
  requirePlaying(game, from);
  const held = game.seats[from].collection.filter((collected) => collected.color === color);
  if (from === seat || held.length === 0) throw new Refused('No opponent holds those cards.');
  warn(game, checkUsurp(game, from, color));
  if (isComplete(game, held, color)) usurp(game, from, seat, color);
  else for (const { card } of held) handOver(game, from, seat, card);
  game.events.push({ type: 'usurped', seat, using, from, color });
}

function act(game: Game, play: EntryOf<'steal' | 'swap' | 'usurp' | 'resurrect' | 'dispel'>): void {
  const { seat } = play;
  const using = play.using?.name ?? null;
  notice(game, play.using);
  if (play.type === 'usurp') return takeSet(game, play, using);
  if (play.type === 'steal' || play.type === 'swap') return takeColor(game, play, using);
  if (play.type === 'resurrect') {
    if (!remove(game.seats[seat].pool, play.take))
      throw new Refused(`That card is not in ${nameOf(game, seat)}’s pool.`);
    return void game.events.push({ type: 'resurrected', seat, using, taken: play.take });
  }
  const place = placeOf(game, play.take);
  if (place.at !== 'wards') throw new Refused('That card is not a set-up ward.');
  lift(game, play.take);
  game.events.push({ type: 'dispelled', seat, using, from: place.seat, taken: play.take });
}

export function makePlay(game: Game, play: Play): void {
  const { seat } = play;
  if (game.level === 'referee' && seat === game.active) {
    const plays = playsFor(game, play);
    warn(game, checkPlays(game, plays));
    game.playsUsed += plays;
  }
  switch (play.type) {
    case 'bank':
    case 'setWard': {
      const card = admit(game, play.card);
      if (!isBankable(play.card)) warn(game, breach('O9', 'A pool takes only mana and action cards.'));
      lay(game, card, { at: play.type === 'bank' ? 'pool' : 'wards', seat });
      return void game.events.push({ type: play.type === 'bank' ? 'banked' : 'wardSet', seat, card });
    }
    case 'conjure': {
      requireCollectable(play.card);
      const card = admit(game, play.card);
      conjure(game, seat, card);
      return void game.events.push({ type: 'conjured', seat, card });
    }
    case 'capture':
      return capture(game, play);
    case 'moveWild':
      ownCard(game, seat, play.card);
      if (!isWild(game, play.card)) throw new Refused('Only a wild can change its color.');
      if (game.debts.some(({ parked }) => !parked))
        warn(game, breach('R10', 'A wild cannot move while an attack is open.'));
      moveWild(game, seat, play.card, play.color);
      return void game.events.push({ type: 'wildMoved', seat, card: play.card, color: play.color });
    case 'attack':
      return attack(game, play);
    case 'play': {
      const card = typeof play.card === 'string' ? null : play.card;
      notice(game, card);
      return void game.events.push({
        type: 'played',
        seat,
        using: card?.name ?? null,
        free: isDeckCard(play),
      });
    }
    case 'discard':
      return void game.events.push({ type: 'discarded', seat });
    default:
      return act(game, play);
  }
}
