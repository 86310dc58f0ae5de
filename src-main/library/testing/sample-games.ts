import { randomUUID } from 'node:crypto';
import { DEFAULT_RULES, type HouseRules } from '@shared/game/house-rules';
import type { Handicap } from '@shared/play/handicap';
import type { Player } from '@shared/play/players';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { APPRENTICE, moveIn } from '../../bots/levels';
import { gameAt, waitingOn } from '../../engine/digital/game';
import { step } from '../../engine/digital/step';
import { digitalMode, materialsFor, type DigitalJournal, type DigitalRecord } from '../../games/digital/mode';
import { startDigitalGame } from '../../games/digital/setup';
import { Journal, progressOf } from '../../games/journal';
import { Timeline } from '../../games/timeline';
import type { Store } from '../../store/store';

export const person = (name: string): Player => ({ name, bot: null });
export const bot = (name: string): Player => ({ name, bot: 'adept' });

/** An Apprentice plays every seat, for so many steps or to the end. */
export function playSteps(journal: DigitalJournal, steps = Infinity): DigitalJournal {
  const materials = materialsFor(journal.header);
  for (let made = 0; made < steps; made++) {
    const { position } = journal.timeline;
    const seat = waitingOn(position);
    if (seat === null) break;
    const game = gameAt(materials, position);
    const move = moveIn(game, seat, APPRENTICE);
    journal.record(seat, step(materials, position, seat, move));
  }
  return journal;
}

interface Sample {
  players?: Player[];
  deck?: typeof STANDARD_DECK;
  seed?: number;
  steps?: number;
  rules?: Partial<HouseRules>;
  handicaps?: (Handicap | null)[];
}

/** A real digital game, stored move by move. */
export function sampleGame(store: Store, sample: Sample = {}): DigitalJournal {
  const { players = [person('Ada'), person('Bo')], deck = STANDARD_DECK, seed = 1, steps, rules } = sample;
  const setup = { players, deck, rules: { ...DEFAULT_RULES, ...rules }, handicaps: sample.handicaps };
  return playSteps(Journal.open(store, digitalMode, startDigitalGame(store, setup, seed)), steps);
}

/** Stores a game again under a new id, as if it had begun at `startedAt`. */
export function copyOfGame(store: Store, record: DigitalRecord, startedAt: number): string {
  const { position, length } = new Timeline(record);
  const log = record.log.map((entry, index) => ({ ...entry, at: startedAt + (index + 1) * 6000 }));
  const players = record.players.map((player) => ({
    ...player,
    id: player.bot ? null : store.players.idFor(player.name),
  }));
  const copy = { ...record, id: randomUUID(), startedAt, players, log };
  store.games.add(copy, progressOf(digitalMode.tableAt(record, position), length));
  return copy.id;
}
