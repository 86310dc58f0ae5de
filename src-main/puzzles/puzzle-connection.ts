import { isSolved, type PuzzleStatus } from '@shared/challenges/puzzles';
import { CHARACTERS, seated } from '@shared/play/characters';
import type { Move } from '@shared/play/digital/moves';
import type { DigitalScreen, Hint } from '@shared/play/digital/screen';
import { nameKey } from '@shared/play/players';
import { Refused } from '@shared/data/refusal';
import type { Seat } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import type { Thinker } from '../bots/thinker';
import { copyGame, gameAt, materialsOf, positionOf, type Game } from '../engine/digital/game';
import { countOf } from '../engine/table/sets';
import { DigitalConnection } from '../games/digital/connection';
import { DigitalHost, type BotSettings } from '../games/digital/host';
import { digitalMode, type DigitalJournal } from '../games/digital/mode';
import { challenger } from '../games/last-setup/challenger';
import { unstoredGame } from '../games/journal';
import type { Store } from '../store/store';
import { Thread } from '../threads';
import { dealTo, spentBy, unseenCards } from './choices';
import { findPuzzle, listPuzzles, savePuzzleState } from './collection';
import type { SolverCalls } from './solver.worker';

class NoWinLeft extends Refused {}

/** Deals rivals the colors that the player needs most, so that summoning on a guess finds little. */
function withWorstLuck(game: Game): Game {
  const { collection } = game.seats[game.active];
  const lack = (card: number): number => {
    const { effect } = game.cards[card];
    return effect.type === 'color' ? game.setSizes[effect.color] - countOf(collection, effect.color) : 0;
  };
  const wanted = unseenCards(game)
    .filter((card) => lack(card) > 0)
    .sort((a, b) => lack(a) - lack(b));
  const slots = game.hands.reduce((sum, hand, seat) => sum + (seat === game.active ? 0 : hand.length), 0);
  const kept = wanted.slice(0, slots);
  for (const card of kept.filter((its) => game.drawPile.includes(its))) {
    const isSpare = (held: number): boolean => !kept.includes(held) && !game.shown.includes(held);
    const seat = game.hands.findIndex((hand, other) => other !== game.active && hand.some(isSpare));
    if (seat >= 0) dealTo(game, seat, card, game.hands[seat].find(isSpare));
  }
  return game;
}

function journalOf(store: Store, id: string): DigitalJournal {
  const { deck, rules, position } = findPuzzle(store, id);
  const { name } = challenger(store);
  const rivals = CHARACTERS.toReversed().filter((rival) => nameKey(rival.name) !== nameKey(name));
  return unstoredGame(digitalMode, {
    players: position.seats.map((_, seat) =>
      seat === position.active ? { name, bot: null } : seated(rivals[seat]),
    ),
    deck,
    rules,
    opening: {
      events: [{ type: 'turnStarted', seat: position.active, round: position.round }],
      position: positionOf(withWorstLuck(gameAt(materialsOf(deck, rules), position))),
    },
  });
}

/** Its rivals answer as the proof supposes: with whichever unseen card hurts most. */
class PuzzleHost extends DigitalHost {
  constructor(journal: DigitalJournal, bots: BotSettings, workerFolder: string) {
    // Proving that no win is left can take seconds, so each question gets a worker.
    const solver = (signal: AbortSignal): Thread<SolverCalls> =>
      new Thread(workerFolder, 'solver', { signal });
    const thinker: Thinker = {
      ...bots.thinker,
      think: async (_level, _view, _seed, signal) => solver(signal).callOnce('rivalsAnswer', this.game),
      hint: async (_view, _seed, signal) => {
        const hint = await solver(signal).callOnce('hint', this.game);
        if (!hint) throw new NoWinLeft(msg('puzzles.refused.noWinLeft'));
        return hint;
      },
    };
    super(journal, { ...bots, thinker });
  }

  override commit(seat: Seat, move: Move): void {
    const spent = seat === this.game.active ? null : spentBy(move);
    if (spent !== null) {
      const dealt = copyGame(this.game);
      dealTo(dealt, seat, spent);
      this.journal.record(null, { move, events: [], position: positionOf(dealt) });
    }
    super.commit(seat, move);
  }
}

/** One try at a puzzle, on the real engine. Any line that wins is accepted. Only the outcome is stored. */
export class PuzzleConnection extends DigitalConnection {
  private readonly status: PuzzleStatus;
  /** This is the first try, and it has had no help. */
  private isClean: boolean;

  constructor(
    private readonly store: Store,
    id: string,
    bots: BotSettings,
    workerFolder: string,
    send: (screen: DigitalScreen) => void,
  ) {
    const journal = journalOf(store, id);
    super(new PuzzleHost(journal, bots, workerFolder), [journal.timeline.position.active], send);
    const all = listPuzzles(store);
    const at = all.findIndex((puzzle) => puzzle.id === id);
    const next = [...all.slice(at + 1), ...all.slice(0, at)].find((puzzle) => !isSolved(puzzle));
    this.status = { ...all[at], outcome: 'open', nextId: next?.id ?? null };
    this.isClean = this.status.state === 'new';
  }

  override get screen(): DigitalScreen {
    const screen = super.screen;
    const { view } = screen;
    if ('moves' in view)
      view.moves = view.moves.filter(({ type }) => type !== 'concede' && this.status.outcome === 'open');
    // Winning first is a way to stop a threat, so asking about one would give the puzzle away.
    return { ...screen, threats: [], puzzle: { ...this.status } };
  }

  override update(): void {
    if (this.host.game.result && this.status.outcome === 'open') this.win();
    super.update();
  }

  override move(revision: number, seat: Seat, move: Move): void {
    this.host.journal.expect(revision);
    if (this.status.outcome !== 'open') throw new Refused(msg('puzzles.refused.over'));
    this.useFirstTry();
    if (move.type === 'endTurn' || move.type === 'concede') this.giveUp();
    else super.move(revision, seat, move);
  }

  override undo(revision: number): void {
    super.undo(revision);
    this.isClean = false;
    this.status.outcome = 'open';
    this.update();
  }

  override async hint(revision: number): Promise<Hint> {
    this.host.journal.expect(revision);
    if (this.host.isAutomatic || this.status.outcome !== 'open')
      throw new Refused(msg('puzzles.refused.notYourMove'));
    this.useFirstTry();
    const hint = await this.host.hint(this.host.game.active).catch((error: unknown) => {
      if (error instanceof NoWinLeft) {
        this.isClean = false;
        this.giveUp();
      }
      throw error;
    });
    this.isClean = false;
    return hint;
  }

  private giveUp(): void {
    this.status.outcome = 'lost';
    this.update();
  }

  /** Saved before the first move or hint, so that leaving or quitting does not give the first try back. */
  private useFirstTry(): void {
    if (this.status.state !== 'new') return;
    savePuzzleState(this.store, this.status.id, 'tried');
    this.status.state = 'tried';
  }

  /** A solved puzzle stays as it was first solved. */
  private win(): void {
    this.status.outcome = 'won';
    if (isSolved(this.status)) return;
    this.status.state = this.isClean ? 'clean' : 'solved';
    try {
      savePuzzleState(this.store, this.status.id, this.status.state);
    } catch (error) {
      // The move is made, and the table must show it even on a full disk.
      console.error('The puzzle’s outcome was not saved.', error);
    }
  }
}
