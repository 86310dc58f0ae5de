import type { Card, CardId, Deck } from '@shared/cards';
import { OFFICIAL_SET_SIZES } from '@shared/colors';
import type { CompanionEvent } from '@shared/companion/events';
import { NOTHING_LEARNED } from '@shared/companion/faces';
import type { CardProfile } from '@shared/companion/our-cards';
import type { CompanionPosition, Level } from '@shared/companion/position';
import type { EntryPreview, Warning } from '@shared/companion/screen';
import { DEFAULT_RULES, type HouseRules } from '@shared/house-rules';
import { Refused, type Breach } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { isolate } from '@shared/words';
import { emptyTable } from '../table/table';

export const RULES_VERSION = 1;

/** What stays the same all game. */
export interface Company {
  names: readonly string[];
  /** Null for a table that plays with its own cards. */
  deck: Deck | null;
}

/** A copy of a position while one entry is applied to it, with everything that the entry gives rise to. */
export interface Game extends CompanionPosition, Company, Pick<EntryPreview, 'spent' | 'review' | 'power'> {
  events: CompanionEvent[];
  warnings: Warning[];
}

export function gameAt(company: Company, position: CompanionPosition): Game {
  const { cards, ...rest } = position;
  const found = { events: [], warnings: [], spent: [], review: null, power: null };
  return {
    ...structuredClone(rest),
    cards: cards.slice(),
    names: company.names,
    deck: company.deck,
    ...found,
  };
}

export function positionOf(game: Game): CompanionPosition {
  const { names, deck, events, warnings, spent, review, power, ...position } = game;
  return position;
}

interface Opening extends Company {
  rules: HouseRules;
  level: Level;
  profile: CardProfile | null;
  underWay: boolean;
}

export function openingPosition({
  names,
  deck,
  rules,
  level,
  profile,
  underWay,
}: Opening): CompanionPosition {
  const learned = profile?.cards ?? NOTHING_LEARNED;
  // A house rule that the table chose for this game is its answer already.
  const capturePlay =
    rules.capturePlay === DEFAULT_RULES.capturePlay ? learned.capturePlay : rules.capturePlay;
  const discardPlay =
    rules.discardPlay === DEFAULT_RULES.discardPlay ? learned.discardPlay : rules.discardPlay;
  return {
    ...emptyTable(names.length, 0),
    cards: [],
    setSizes: deck?.setSizes ?? OFFICIAL_SET_SIZES,
    rules: {
      ...rules,
      capturePlay: capturePlay ?? rules.capturePlay,
      discardPlay: discardPlay ?? rules.discardPlay,
    },
    level,
    contenders: level === 'referee' && !underWay ? names.map((_, seat) => seat) : null,
    profile: profile?.id ?? null,
    ourCards: { ...learned, capturePlay, discardPlay },
    debts: [],
    debtsOpened: 0,
    emptyHands: [],
    draw: rules.draw,
    struck: [],
    dusk: false,
    allowed: [],
    rulings: [],
  };
}

export function warn(game: Game, breach: Breach | null): void {
  if (breach) game.warnings.push({ ground: breach.rule, message: breach.message });
}

export function nameOf({ names }: Company, seat: Seat): string {
  return isolate(names[seat] ?? 'Someone');
}

export function requirePlaying(game: Game, seat: Seat): void {
  if (seat >= game.seats.length) throw new Refused('Nobody sits in that seat.');
  if (game.seats[seat].out) throw new Refused(`${nameOf(game, seat)} has left the game.`);
}

export function facesOf(game: { cards: readonly Card[] }, cards: readonly CardId[]): Card[] {
  return cards.map((card) => game.cards[card]);
}
