import type { AnyCard, CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { GameEvent } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import type { Findings } from '@shared/workshop/lab-report';
import type { PlayedGame } from '../../bots/match';
import { completeColors } from '../../engine/table/sets';
import type { Materials } from '../../engine/table/table';
import { CardFates, fatesIn } from './card-fates';
import { Average, Counts, shareOf } from './counts';
import { TableFigures } from './table-figures';

function cardsDrawn(event: GameEvent): AnyCard[] {
  if (event.type === 'drew') return event.cards;
  if (event.type === 'cataclysm') return [event.card];
  return event.type === 'scried' && event.kept !== null ? [event.kept] : [];
}

/** Put to its own purpose: a banked action card has not been used, and a color is used by whoever captures it. */
function cardsUsed(event: GameEvent, materials: Materials): CardId[] {
  if (event.type === 'captured') return [event.card];
  if (event.type === 'conjured' || event.type === 'unveiled') return [];
  return fatesIn(event, materials).flatMap(([card, isUsed]) => (isUsed ? card : []));
}

/** What many games of one deck, at one size of table, add up to. `addUp` sums every field but the `#` one. */
export class Tally {
  private games = 0;
  private readonly lengths = new Map<number, number>();
  private readonly rounds = new Average();
  private readonly fates = new CardFates();
  private readonly table = new TableFigures();
  private readonly endings = { sets: 0, dusk: 0, unfinished: 0 };
  private readonly seatWins: number[];
  private readonly colors = new Counts<string>();
  private readonly drawn = new Counts<string>();
  private readonly used = new Counts<string>();
  readonly #materials: Materials;

  constructor(materials: Materials, players: number) {
    this.#materials = materials;
    this.seatWins = Array<number>(players).fill(0);
  }

  add(played: PlayedGame, events: GameEvent[]): void {
    const { game: ended, openingHands } = played;
    const { reason, winners = [] } = ended.result ?? {};
    const players = this.seatWins.length;
    this.games++;
    this.rounds.add(ended.round);
    this.fates.add(events, this.#materials);
    this.table.add(played, events);
    this.lengths.set(ended.round, (this.lengths.get(ended.round) ?? 0) + 1);
    this.endings[reason === 'sets' || reason === 'dusk' ? reason : 'unfinished']++;
    for (const seat of winners) this.seatWins[(seat - ended.dealer + players) % players]++;
    if (reason === 'sets') {
      const sets = completeColors(ended, ended.seats[winners[0]].collection);
      for (const color of COLORS) this.colors.add(color, sets.includes(color));
    }

    const drawn = openingHands.map((hand) => [...hand]);
    const used = openingHands.map((): CardId[] => []);
    for (const event of events) {
      if (!('seat' in event) || event.seat === null) continue;
      drawn[event.seat].push(...cardsDrawn(event).filter((card) => typeof card === 'number'));
      used[event.seat].push(...cardsUsed(event, this.#materials));
    }
    this.credit(this.drawn, drawn, winners);
    this.credit(this.used, used, winners);
  }

  /** A player counts once for each name, however many copies they had. */
  private credit(counts: Counts<string>, bySeat: CardId[][], winners: Seat[]): void {
    bySeat.forEach((cards, seat) => {
      for (const name of new Set(cards.map((card) => this.#materials.cards[card].name)))
        counts.add(name, winners.includes(seat));
    });
  }

  /** There must have been a game. */
  findings(): Findings {
    const { games } = this;
    const lengths = [...this.lengths].sort(([a], [b]) => a - b);
    const roundsAt = (share: number): number => {
      let seen = 0;
      return lengths.find(([, count]) => (seen += count) >= share * games)?.[0] ?? 0;
    };
    const { sets, dusk, unfinished } = this.endings;
    return {
      games,
      lengths,
      medianRounds: roundsAt(0.5),
      p95Rounds: roundsAt(0.95),
      meanRounds: this.rounds.mean,
      endings: {
        sets: shareOf(sets, games),
        dusk: shareOf(dusk, games),
        unfinished: shareOf(unfinished, games),
      },
      seats: this.seatWins.map((wins) => shareOf(wins, games)),
      evenShare: this.seatWins.reduce((sum, wins) => sum + wins) / (games * this.seatWins.length),
      colors: Object.fromEntries(
        COLORS.map((color) => [color, this.colors.share(color)]),
      ) as Findings['colors'],
      cards: [...new Set(this.#materials.cards.map(({ name }) => name))].map((name) => ({
        name,
        drawn: this.drawn.share(name),
        used: this.used.share(name),
        playedForAction: this.fates.playedForAction.share(name),
      })),
      colorsLaid: this.fates.laid.share('color'),
      wildsLaid: this.fates.laid.share('wild'),
      discards: this.fates.discards.mean,
      zoneCaptures: this.fates.zoneCaptures.mean,
      table: this.table.findings(),
    };
  }
}
