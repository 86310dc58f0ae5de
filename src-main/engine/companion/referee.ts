// When the companion speaks up. A scorekeeper never does; a referee warns, and the table has the last word.
import type { Report } from '@shared/companion/entries';
import type { EntryPreview, Objection, Warning } from '@shared/companion/screen';
import { isOfficial } from '@shared/refusal';
import { clockwiseFrom } from '../table/table';
import { nameOf, requirePlaying, type Game } from './game';
import { isPlay } from './plays';
import { holdingSets, startTurn } from './turns';

/** With a table's own cards, our rulings only advise. */
function isRaised(game: Game, { ground }: Warning): boolean {
  if (game.level !== 'referee' || game.allowed.includes(ground)) return false;
  return game.deck !== null || (ground !== 'deck' && isOfficial(ground));
}

/** A play by someone else most often means that nobody tapped End turn. */
export function checkTurn(game: Game, { entry, passTurn, allow }: Report): Objection | null {
  if (game.level !== 'referee' || game.result || !isPlay(entry) || entry.seat === game.active) return null;
  requirePlaying(game, entry.seat);
  if (passTurn) {
    startTurn(game, entry.seat);
    return null;
  }
  const order = clockwiseFrom(game, game.active);
  const winner = holdingSets(game).find((seat) => order.indexOf(seat) <= order.indexOf(entry.seat));
  const turn = `${nameOf(game, game.active)}’s turn`;
  const first = winner === undefined ? '' : `, and ${nameOf(game, winner)} has the sets to win first`;
  const warning: Warning =
    entry.type === 'moveWild'
      ? { ground: 'O22', message: `A wild moves only on its owner’s turn, and it is ${turn}${first}.` }
      : { ground: 'O5', message: `It is ${turn}, not ${nameOf(game, entry.seat)}’s${first}.` };
  game.warnings.push(warning);
  const isAnswered = allow?.some(({ ground }) => ground === warning.ground);
  return isRaised(game, warning) && !isAnswered ? { type: 'warning', ...warning, passTo: entry.seat } : null;
}

/** Where the play count rests on one of our rulings, a table with its own cards is asked once. */
export function hearAnswers(game: Game, { entry, capturePlay, discardPlay }: Report): Objection | null {
  if (game.deck || game.level !== 'referee') return null;
  const { ourCards, rules } = game;
  if (entry.type === 'capture' && !ourCards.capturePlay) {
    if (!capturePlay) return { type: 'question', setting: 'capturePlay' };
    ourCards.capturePlay = rules.capturePlay = capturePlay;
    game.events.push({ type: 'answered', answer: capturePlay });
  } else if (entry.type === 'discard' && !ourCards.discardPlay) {
    if (!discardPlay) return { type: 'question', setting: 'discardPlay' };
    ourCards.discardPlay = rules.discardPlay = discardPlay;
    game.events.push({ type: 'answered', answer: discardPlay });
  }
  return null;
}

/** Logs each warning that the table has allowed, and returns the first that it has not. */
export function overrule(game: Game, { allow = [] }: Report): Warning | null {
  for (const warning of game.warnings) {
    if (!isRaised(game, warning)) continue;
    const answer = allow.find(({ ground }) => ground === warning.ground);
    if (!answer) return warning;
    if (answer.forGame) game.allowed.push(warning.ground);
    game.events.push({ type: 'overruled', ...warning, forGame: answer.forGame });
  }
  return null;
}

export function adviceOf(game: Game): EntryPreview['advice'] {
  return game.warnings
    .filter(
      ({ ground }) =>
        !game.allowed.includes(ground) && (game.level === 'referee' || ground === 'R8' || ground === 'O14'),
    )
    .map(({ ground, message }) => (ground === 'deck' ? { message } : { message, rule: ground }));
}
