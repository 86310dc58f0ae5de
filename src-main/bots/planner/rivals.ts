// How a bot expects its rivals to answer a move.
import type { CardId } from '@shared/game/cards';
import { stops } from '@shared/game/effects';
import type { Move } from '@shared/play/digital/moves';
import type { Task, TaskOf } from '@shared/play/digital/position';
import { copyGame, isManaOnly, openTask, type Game } from '../../engine/digital/game';
import { reactionsTo } from '../../engine/digital/casting';
import { legalMoves, spendableWards } from '../../engine/digital/legal-moves';
import { applyListed } from '../../engine/digital/step';
import { defenseOf } from '../../engine/table/attack';
import type { Guess } from './guess';

/** How much of an attack a ward stops. One that holds counts for more than any that does not. */
function stoppedBy(game: Game, task: TaskOf<'defend'>, ward: CardId): number {
  const { held, strength } = defenseOf(game, task.seat, ward, task);
  return held ? task.power + strength : strength;
}

/** The strongest ward that the defender is known to have. */
function knownWard(guess: Guess, game: Game, task: TaskOf<'defend'>): CardId | null {
  let best: CardId | null = null;
  let most = 0;
  for (const ward of spendableWards(game, task.seat)) {
    if (guess.isFaceDown(game, ward)) continue;
    const stopped = stoppedBy(game, task, ward);
    if (stopped <= most) continue;
    best = ward;
    most = stopped;
  }
  return best;
}

/** A rival resists with whatever they are known to have. */
export function expectedAnswer(guess: Guess, game: Game, task: Task): Move {
  if (task.type === 'defend') return { type: 'defend', ward: knownWard(guess, game, task) };
  if (task.type !== 'react') return legalMoves(game)[0];
  const reaction = reactionsTo(game, task).find((card) => !guess.isFaceDown(game, card));
  return { type: 'react', reaction: reaction ?? null };
}

export interface Surprise {
  game: Game;
  odds: number;
}

function answersTask({ census }: Guess, game: Game, task: TaskOf<'defend' | 'react'>, card: CardId): boolean {
  const { kind } = census.traits[card];
  if (task.type === 'defend') return kind === 'defense' && !isManaOnly(game, card);
  return (
    kind === 'reaction' &&
    stops(game.cards[card].effect, census.traits[task.card].kind) &&
    !isManaOnly(game, card)
  );
}

/** The game once a rival has met the move with a ward or a reaction that the bot has not seen. Null if none can. */
export function surpriseIn(guess: Guess, game: Game): Surprise | null {
  const task = openTask(game);
  if ((task?.type !== 'defend' && task?.type !== 'react') || task.seat === guess.seat) return null;
  const held = guess.faceDownIn(game, task.seat);
  const answers = guess.unseen.filter((card) => answersTask(guess, game, task, card));
  if (held === 0 || answers.length === 0) return null;
  if (task.type === 'defend' && knownWard(guess, game, task) !== null) return null;

  // A middling ward stands for them all.
  if (task.type === 'defend') answers.sort((a, b) => stoppedBy(game, task, a) - stoppedBy(game, task, b));
  const card = answers[answers.length >> 1];
  const surprised = copyGame(game);
  const hand = surprised.hands[task.seat];
  hand[hand.findIndex((other) => guess.isFaceDown(game, other))] = card;
  applyListed(
    surprised,
    task.type === 'defend' ? { type: 'defend', ward: card } : { type: 'react', reaction: card },
  );
  return { game: surprised, odds: 1 - (1 - answers.length / guess.unseen.length) ** held };
}
