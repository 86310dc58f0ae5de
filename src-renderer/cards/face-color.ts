import { characterOf } from '@shared/play/characters';
import type { Player } from '@shared/play/players';
import { PORTRAITS } from './portraits';

const GROUNDS = ['#2d5f9e', '#9a3f2c', '#256b4a', '#7a3f9c', '#7a5c14', '#1f6670'];

/** The ground of a player's portrait, which stands for them in a chart too. */
export function faceColor(players: readonly Player[], seat: number): string {
  const character = characterOf(players[seat]);
  return character ? PORTRAITS[character.id].ground : GROUNDS[seat];
}
