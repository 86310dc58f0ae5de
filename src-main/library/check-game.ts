import type { Move } from '@shared/play/digital/moves';
import type { DigitalPosition } from '@shared/play/digital/position';
import { gameHeaderSchema, type GameRecord, type Step } from '@shared/play/game-record';
import { rulesVersionOf } from '@shared/game/house-rules';
import { LIBRARY_LIMITS, MEGABYTE } from '@shared/library/limits';
import { handicapsAt } from '@shared/play/handicap';
import { startingManaProblem } from '@shared/play/starting-mana';
import { lineUpProblem } from '@shared/play/players';
import { Refused } from '@shared/data/refusal';
import { shaped } from '@shared/data/shaped';
import { worded } from '@shared/text/story/breach-words';
import { deal } from '../engine/digital/deal';
import { step as takeStep } from '../engine/digital/step';
import { changesBetween } from '@shared/data/changes';
import { msg, type Message } from '@shared/text/phrase';
import { materialsFor } from '../games/digital/mode';
import { progressOf } from '../games/journal';
import { Timeline } from '../games/timeline';
import type { Progress } from '../store/game-log';
import { upgradeGame } from '../upgrade';
import { faultAt } from '../upgrade/faults';
import { checkCorrections } from './check-corrections';
import { checkReferences, checkTellable } from './check-events';
import { MODES, type AnyMode } from './modes';

export interface GameCheck {
  progress: Progress;
  /** Every move was played again under the game's rules. Otherwise only the structure was checked. */
  movesChecked: boolean;
}

function checking(place: Message, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw faultAt(place, error);
  }
}

function checkHeader(record: GameRecord): void {
  const { players, mode, deck, log } = record;
  const problem = lineUpProblem(players.map(({ name }) => name));
  if (problem) throw new Refused(problem);
  const people = players.filter(({ bot }) => bot === null).map(({ id }) => id);
  if (players.some(({ id, bot }) => (id === null) === (bot === null)) || new Set(people).size < people.length)
    throw new Refused(msg('gameFile.needsIds'));
  if (record.rulesVersion !== rulesVersionOf(record.rules))
    throw new Refused(msg('gameFile.field.rulesVersion'));
  if (mode === 'digital' && deck === null) throw new Refused(msg('gameFile.needsDeck'));
  if (mode === 'companion' && people.length < players.length) throw new Refused(msg('gameFile.botAtTable'));
  const logSize = log.reduce((size, entry) => size + Buffer.byteLength(JSON.stringify(entry)), 0);
  if (logSize > LIBRARY_LIMITS.log + LIBRARY_LIMITS.logReserve)
    throw new Refused(msg('gameFile.tooLarge.log', { most: LIBRARY_LIMITS.log / MEGABYTE }));
}

/** The position is possible, and what led to it can be told. No rule is applied. */
function checkMoment(
  mode: AnyMode,
  record: GameRecord,
  position: unknown,
  told: Pick<Step, 'seat' | 'events'> & Partial<Pick<Step, 'changes'>>,
): void {
  const unchecked = told.changes && mode.changedPart ? mode.changedPart(position, told.changes) : position;
  shaped(mode.positionSchema, unchecked, 'position');
  const problem = mode.positionProblem(record, position);
  if (problem) throw new Refused(msg('gameFile.cause.impossible', { problem }));
  const { cards } = mode.tableAt(record, position);
  const names = record.players.map(({ name }) => name);
  checkReferences({ seat: told.seat, events: told.events }, { seats: names.length, cards: cards.length });
  checkTellable({ cards, names }, told.events);
}

function expectSame(stored: object, played: object, what: 'deal' | 'move'): void {
  const [difference] = changesBetween(stored, played);
  if (difference) throw new Refused(msg(`gameFile.cause.differsFrom.${what}`, { path: difference[0] }));
}

function checkDeal(record: GameRecord): void {
  const { players, deck, rules, seed, opening } = record;
  if (seed === null) return;
  const handicaps = handicapsAt(opening.position as DigitalPosition);
  const problem = deck && startingManaProblem(deck, rules, handicaps);
  if (problem) throw new Refused(problem);
  expectSame(opening, deal(materialsFor(record), players.length, seed, handicaps), 'deal');
}

function checkMove(
  record: GameRecord,
  before: unknown,
  { seat, move, events }: Step,
  position: unknown,
): void {
  if (seat === null) throw new Refused(msg('gameFile.cause.noSeat'));
  const names = record.players.map(({ name }) => name);
  try {
    const played = worded(names, () =>
      takeStep(materialsFor(record), before as DigitalPosition, seat, move as Move),
    );
    // Games of format 2 did not record what each seat remembers.
    if (!(position as DigitalPosition).seen) delete played.position.seen;
    expectSame({ move, events, position }, played, 'move');
  } catch (error) {
    if (!(error instanceof Refused && error.refusal.rule)) throw error;
    throw new Refused(
      msg('gameFile.cause.breaks', { rule: error.refusal.rule, breach: error.refusal.message }),
    );
  }
}

/** Checks one game from end to end, moves that were undone included. Throws Refused with the first thing wrong. */
export function checkGame(stored: unknown): GameCheck {
  const game = upgradeGame(stored);
  const mode = MODES[shaped(gameHeaderSchema.pick({ mode: true }).loose(), game, 'game').mode];
  const record = shaped(mode.recordSchema, game, 'game');
  const { opening, log } = record;
  const movesChecked = record.mode === 'digital';
  checkHeader(record);
  checking(msg('gameFile.place.opening'), () => {
    checkMoment(mode, record, opening.position, { seat: null, events: opening.events });
    if (movesChecked) checkDeal(record);
  });

  const timeline = new Timeline({ opening, log: [] });
  log.forEach((entry, index) =>
    checking(msg('gameFile.place.entry', { entry: index + 1 }), () => {
      if (entry.type !== 'step' && !(entry.type === 'undo' ? timeline.lastStep : timeline.undoneStep))
        throw new Refused(msg(`gameFile.cause.nothingTo.${entry.type}`));
      const before = timeline.position;
      timeline.add(entry);
      if (entry.type !== 'step') return;
      checkMoment(mode, record, timeline.position, entry);
      if (movesChecked) checkMove(record, before, entry, timeline.position);
    }),
  );
  if (!movesChecked) checking(msg('gameFile.place.corrections'), () => checkCorrections(record, timeline));
  return { progress: progressOf(mode.tableAt(record, timeline.position), timeline.length), movesChecked };
}
