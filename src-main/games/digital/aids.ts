// The aids that search. Each does so once for a position, however many screens show it or ask for it.
import type { Remedy, Threat } from '@shared/play/aids';
import type { Seat } from '@shared/play/table';
import { knownGame } from '../../engine/aids/known-game';
import { remediesFor } from '../../engine/aids/remedies';
import { threatsIn } from '../../engine/aids/threats';
import type { Game } from '../../engine/digital/game';
import { publicView, seatView } from '../../engine/digital/view';

/** A host makes a new game for each position. Remedies go by the rival's seat. */
const searched = new WeakMap<Game, { threats: Threat[]; remedies: Remedy[][] }>();

export function aidsAt(game: Game): { threats: Threat[]; remedies: Remedy[][] } {
  const aids = searched.get(game) ?? { threats: threatsIn(knownGame(publicView(game))), remedies: [] };
  searched.set(game, aids);
  return aids;
}

/** For the active player. */
export function remediesAt(game: Game, rival: Seat): Remedy[] {
  return (aidsAt(game).remedies[rival] ??= remediesFor(seatView(game, game.active), rival));
}
