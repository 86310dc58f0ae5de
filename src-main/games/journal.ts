import { randomUUID } from 'node:crypto';
import type { GameHeader, GameRecord, LogEntry } from '@shared/game-record';
import { lineUpProblem, type Player } from '@shared/players';
import { Refused } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { completeColors } from '../engine/table/sets';
import type { Table } from '../engine/table/table';
import type { GameLog, Progress } from '../store/game-log';
import type { Store } from '../store/store';
import { changesBetween } from './changes';
import type { GameMode } from './game-mode';
import { Timeline } from './timeline';

export interface NewGame<Position, Event> extends Pick<GameHeader, 'deck' | 'rules' | 'seed' | 'origin'> {
  players: Player[];
  opening: { events: Event[]; position: Position };
}

export function progressOf(table: Table, steps: number): Progress {
  return {
    steps,
    round: table.round,
    result: table.result,
    sets: table.seats.map(({ collection }) => completeColors(table, collection)),
  };
}

export function checkLineUp(players: readonly Player[]): void {
  const problem = lineUpProblem(players.map(({ name }) => name));
  if (problem) throw new Refused(problem);
}

/** Stores a new game and returns its id. */
export function startGame<Position, Move, Event>(
  store: Store,
  mode: GameMode<Position, Move, Event>,
  game: NewGame<Position, Event>,
): string {
  checkLineUp(game.players);
  const { deck, rules, seed, origin, opening } = game;
  return store.db.transaction(() => {
    const players = game.players.map(({ name, bot }) => ({
      name: name.trim(),
      bot,
      id: bot ? null : store.players.idFor(name.trim()),
    }));
    const header = {
      id: randomUUID(),
      mode: mode.name,
      startedAt: Date.now(),
      rulesVersion: mode.rulesVersion,
      players,
      deck,
      rules,
      seed,
      origin,
    };
    store.games.add({ ...header, opening, log: [] }, progressOf(mode.tableAt(header, opening.position), 0));
    return header.id;
  })();
}

/** One game's timeline, which changes only after the change has been committed. */
export class Journal<Position, Move, Event> {
  readonly header: GameHeader;
  readonly openingEvents: Event[];
  readonly timeline: Timeline<Position, Move, Event>;

  constructor(
    private readonly log: Pick<GameLog, 'append'>,
    private readonly mode: GameMode<Position, Move, Event>,
    record: GameRecord<Position, Move, Event>,
  ) {
    const { opening, log: _entries, ...header } = record;
    this.header = header;
    this.openingEvents = opening.events;
    this.timeline = new Timeline(record);
  }

  static open<Position, Move, Event>(
    store: Store,
    mode: GameMode<Position, Move, Event>,
    id: string,
  ): Journal<Position, Move, Event> {
    try {
      const journal = new Journal(store.games, mode, mode.recordSchema.parse(store.games.read(id)));
      const problem = mode.positionProblem(
        journal.header,
        mode.positionSchema.parse(journal.timeline.position),
      );
      if (problem) throw new Error(problem);
      return journal;
    } catch (cause) {
      if (cause instanceof Refused) throw cause;
      throw new Refused(
        'This game’s log cannot be read, so it cannot be opened. Your other games are not affected.',
        { cause },
      );
    }
  }

  /** Refuses a request that answers an older state, such as the second half of a double click. */
  expect(revision: number): void {
    if (revision !== this.timeline.revision) throw new Refused('The game has moved on since then.');
  }

  record(
    seat: Seat | null,
    { move, events, position }: { move: Move; events: Event[]; position: Position },
  ): void {
    this.commit({
      type: 'step',
      at: Date.now(),
      seat,
      move,
      events,
      changes: changesBetween(this.timeline.position, position),
    });
  }

  undo(): void {
    if (!this.timeline.lastStep) throw new Refused('There is nothing to undo.');
    this.commit({ type: 'undo', at: Date.now() });
  }

  redo(): void {
    if (!this.timeline.undoneStep) throw new Refused('There is nothing to redo.');
    this.commit({ type: 'redo', at: Date.now() });
  }

  private commit(entry: LogEntry<Move, Event>): void {
    const { length, position } = this.timeline.after(entry);
    this.log.append(
      this.header.id,
      this.timeline.revision,
      entry,
      progressOf(this.mode.tableAt(this.header, position), length),
    );
    this.timeline.add(entry);
  }
}
