import { changesBetween, isSame } from '@shared/data/changes';
import type { CompanionPosition } from '@shared/play/companion/position';
import { seenBy } from '@shared/play/event-rules';
import type { GameEvent } from '@shared/play/events';
import type { DigitalPosition } from '@shared/play/digital/position';
import type { Film, Sight } from '@shared/library/film';
import type { Replay } from '@shared/library/replay';
import { asPlayer, type Player } from '@shared/play/players';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { companionView } from '../engine/companion/tally';
import { gameAt } from '../engine/digital/game';
import { publicView } from '../engine/digital/view';
import { asCorrected } from '../games/companion/corrected';
import type { CompanionJournal } from '../games/companion/mode';
import { withOwnNames } from '../games/digital/line-up';
import { digitalMode, materialsFor } from '../games/digital/mode';
import { startGame } from '../games/journal';
import type { Store } from '../store/store';
import type { AnyJournal } from './modes';
import { turningPoints } from './turning-points';

function isOpenBook(journal: AnyJournal): boolean {
  return journal.header.mode === 'digital' && journal.tableAt(journal.timeline.length).result !== null;
}

function sightAt(journal: AnyJournal, step: number, withHands: boolean): Sight {
  const { header, timeline } = journal;
  if (header.mode !== 'digital')
    return { view: companionView(timeline.positionAt(step) as CompanionPosition), hands: null };
  const game = gameAt(materialsFor(header), timeline.positionAt(step) as DigitalPosition);
  return { view: publicView(game), hands: withHands ? game.hands : null };
}

function filmOf(journal: AnyJournal, sights: readonly Sight[]): Film {
  const steps = sights.map((sight, step) => {
    const lines = journal.story(step, step, null);
    const openLines = sight.hands ? journal.story(step, step, 'all') : lines;
    return {
      changes: step === 0 ? [] : changesBetween(sights[step - 1], sight),
      events: journal.eventsAt(step).map((event) => seenBy(null, event)),
      lines,
      ...(!isSame(lines, openLines) && { openLines }),
    };
  });
  return { opening: sights[0], steps };
}

/** A game as it was stored, with a table's corrections in their places. No move is played again, so later changes to the rules cannot alter it. */
export function replayOf(stored: AnyJournal): Replay {
  const journal =
    stored.header.mode === 'companion' ? (asCorrected(stored as CompanionJournal) as AnyJournal) : stored;
  const { header, timeline } = journal;
  const isOpen = isOpenBook(journal);
  const sights = Array.from({ length: timeline.length + 1 }, (_, step) => sightAt(journal, step, isOpen));
  const tables = sights.map(({ view }) => view);
  return {
    gameId: header.id,
    mode: header.mode,
    players: header.players.map(asPlayer),
    deck: header.deck,
    presetName: header.presetName ?? null,
    ourCards: header.mode === 'companion' ? (timeline.position as CompanionPosition).ourCards : undefined,
    startedAt: header.startedAt,
    result: tables[timeline.length].result,
    steps: timeline.length,
    isOpenBook: isOpen,
    turns: tables.flatMap(({ active, round }, step) =>
      active === tables[step - 1]?.active && round === tables[step - 1].round
        ? []
        : { step, round, seat: active },
    ),
    courses: header.players.map((_, seat) => ({
      cardsToWin: tables.map(({ seats }) => seats[seat].cardsToWin),
      mana: tables.map(({ seats }) => seats[seat].poolTotal),
    })),
    turningPoints: turningPoints(journal),
    film: filmOf(journal, sights),
  };
}

/** Starts a new game from one moment of a finished one, with the same cards in the same places. Returns its id. */
export function playOn(store: Store, journal: AnyJournal, step: number, players: Player[]): string {
  if (step > journal.timeline.length) throw new Refused(msg('library.playOn.noSuchMove'));
  if (!isOpenBook(journal)) throw new Refused(msg('library.playOn.notOver'));
  const { id, deck, rules } = journal.header;
  const position = journal.timeline.positionAt(step) as DigitalPosition;
  if (position.result) throw new Refused(msg('library.playOn.overByThen'));
  if (players.length !== position.seats.length)
    throw new Refused(msg('library.playOn.otherSize', { count: position.seats.length }));
  const events: GameEvent[] = [{ type: 'turnStarted', seat: position.active, round: position.round }];
  const origin = { gameId: id, step };
  return startGame(store, digitalMode, {
    players: withOwnNames(store, journal.header.players, players),
    deck,
    rules,
    seed: null,
    origin,
    opening: { events, position },
  });
}
