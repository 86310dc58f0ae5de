import { COLORS, type Color } from '@shared/game/colors';
import { isWithin, type Period } from '@shared/data/days';
import { isDraw } from '@shared/library/games';
import type {
  GameKind,
  Outcome,
  PlayerStatistics,
  PlayerProfile,
  Rivalry,
  Statistics,
} from '@shared/library/statistics';
import type { BotLevel } from '@shared/play/players';
import { countedGames, type CountedGame, type SeatRow } from './counted-games';
import type { Store } from './store';

const LATEST_GAMES = 20;

/** By profile, or by level for bots: two of one level are one rival. */
type Sides = Map<string, { bot: BotLevel | null; won: number; sets: Color[] }>;

function sidesOf(seats: SeatRow[]): Sides {
  const sides: Sides = new Map();
  for (const [player, bot, won, sets] of seats) {
    const key = bot ?? player;
    if (key !== null && !sides.get(key)?.won) sides.set(key, { bot, won, sets });
  }
  return sides;
}

interface Appearance {
  game: CountedGame;
  sides: Sides;
  won: number;
  sets: Color[];
}

function outcomeOf({ game: { result }, won }: Appearance): Outcome {
  return won ? 'win' : isDraw(result) ? 'draw' : 'loss';
}

function rivalsOf(id: string, appearances: Appearance[], names: Map<string, string>): Rivalry[] {
  const rivals = new Map<string, Rivalry>();
  for (const { sides, won } of appearances) {
    for (const [key, side] of sides) {
      if (key === id) continue;
      const { bot } = side;
      const name = bot ?? names.get(key) ?? '';
      const rival = rivals.get(key) ?? { id: key, name, bot, games: 0, wins: 0, losses: 0, shared: 0 };
      rivals.set(key, rival);
      rival.games++;
      rival.wins += won;
      rival.losses += side.won;
      rival.shared += won * side.won;
    }
  }
  return [...rivals.values()].sort((a, b) => b.games - a.games || a.name.localeCompare(b.name));
}

function statisticsOf(
  profile: PlayerProfile,
  appearances: Appearance[],
  names: Map<string, string>,
): PlayerStatistics {
  const outcomes = appearances.map(outcomeOf);
  const sizes = new Map<number, PlayerStatistics['byTableSize'][number]>();
  const colors = new Map(COLORS.map((color) => [color, 0]));
  let streak = 0;
  let bestStreak = 0;
  let playMs = 0;
  for (const { game, won, sets } of appearances) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    playMs += game.playMs;
    const players = game.seats.length;
    const { games = 0, wins = 0 } = sizes.get(players) ?? {};
    sizes.set(players, { players, games: games + 1, wins: wins + won });
    for (const color of sets) colors.set(color, (colors.get(color) ?? 0) + 1);
  }
  return {
    ...profile,
    games: outcomes.length,
    wins: outcomes.filter((outcome) => outcome === 'win').length,
    draws: outcomes.filter((outcome) => outcome === 'draw').length,
    playMs,
    streak,
    bestStreak,
    latest: outcomes.slice(-LATEST_GAMES),
    byTableSize: [...sizes.values()].sort((a, b) => a.players - b.players),
    rivals: rivalsOf(profile.id, appearances, names),
    colors: [...colors]
      .map(([color, games]) => ({ color, games }))
      .filter(({ games }) => games > 0)
      .sort((a, b) => b.games - a.games),
  };
}

/** Every player's record over one kind of game, or over all of them, in a period. */
export function statistics(store: Store, kind: GameKind | null, period: Period = {}): Statistics {
  const profiles = store.players.list();
  const games = countedGames(store.db).filter(
    (game) => (kind === null || game.kind === kind) && isWithin(game.endedAt, period),
  );
  const appearances = new Map(profiles.map(({ id }): [string, Appearance[]] => [id, []]));
  for (const game of games) {
    const sides = sidesOf(game.seats);
    for (const [id, { won, sets }] of sides) appearances.get(id)?.push({ game, sides, won, sets });
  }
  const names = new Map(profiles.map(({ id, name }) => [id, name]));
  const players = profiles
    .map((profile) => statisticsOf(profile, appearances.get(profile.id) ?? [], names))
    .sort((a, b) => b.wins - a.wins || Number(a.games === 0) - Number(b.games === 0) || a.games - b.games);
  return { games: games.length, players };
}
