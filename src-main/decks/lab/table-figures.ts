import { costOf, type CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { GameEvent } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import type { TableFindings } from '@shared/workshop/lab-report';
import type { PlayedGame } from '../../bots/match';
import { countOf, isWild } from '../../engine/table/sets';
import { leastWaste } from '../../engine/table/suggestion';
import { setsToWin, totalValue, type Table } from '../../engine/table/table';
import { bestSets } from '../../engine/table/winning';
import { playsLeft } from '../../engine/table/turns';
import { capturePlays, mayCapture } from '../../engine/table/zone';
import { Average, Counts } from './counts';

/** Each is paid for by itself, with no change. */
function canPayFor(table: Table, cards: readonly CardId[]): boolean {
  let { pool } = table.seats[table.active];
  for (const card of cards) {
    const cost = costOf(table.cards[card]);
    const paid = leastWaste(table, pool, cost);
    if (totalValue(table, paid) < cost) return false;
    pool = pool.filter((kept) => !paid.includes(kept));
  }
  return true;
}

/** Whether the zone holds all that one of the active player's colors lacks, theirs to capture with the mana and plays left. */
export function isSetLeftLying(table: Table): boolean {
  const { active, zone, cards, setSizes } = table;
  const open = zone
    .filter((conjured) => mayCapture(table, active, conjured))
    .sort((a, b) => capturePlays(table, a) - capturePlays(table, b));
  return COLORS.some((color) => {
    const lacking = setSizes[color] - countOf(table.seats[active].collection, color);
    if (lacking <= 0 || lacking > open.length) return false;
    const lying = open
      .filter(({ card }) => 'color' in cards[card].effect && cards[card].effect.color === color)
      .slice(0, lacking);
    const plays = lying.reduce((sum, conjured) => sum + capturePlays(table, conjured), 0);
    return (
      lying.length === lacking &&
      plays <= playsLeft(table) &&
      canPayFor(
        table,
        lying.map(({ card }) => card),
      )
    );
  });
}

/** The cards that were conjured, and that their conjurer did not go on to capture. */
function abandonedIn(events: readonly GameEvent[]): CardId[] {
  const conjurers = new Map<CardId, Seat>();
  const abandoned: CardId[] = [];
  for (const event of events) {
    if (event.type === 'conjured') conjurers.set(event.card, event.seat);
    if (event.type !== 'captured' || !conjurers.has(event.card)) continue;
    if (conjurers.get(event.card) !== event.seat) abandoned.push(event.card);
    conjurers.delete(event.card);
  }
  return [...abandoned, ...conjurers.keys()];
}

/** How games look to someone who watches the table. */
export class TableFigures {
  /** Each game counts once, since its turns are far from independent. */
  private readonly inZone = new Average();
  private readonly inCollections = new Average();
  private readonly shed = new Average();
  private readonly wildsAbandoned = new Average();
  private readonly setsLeftLying = new Average();
  private readonly wins = new Counts<'fromNowhere'>();

  add({ game, turnEnds }: PlayedGame, events: readonly GameEvent[]): void {
    const perTurn = (count: (table: Table) => number): number =>
      turnEnds.reduce((sum, table) => sum + count(table), 0) / Math.max(1, turnEnds.length);
    this.inZone.add(perTurn(({ zone }) => zone.length));
    this.inCollections.add(
      perTurn(({ seats }) => seats.reduce((sum, { collection }) => sum + collection.length, 0)),
    );
    const abandoned = abandonedIn(events);
    const discards = events.filter((event) => event.type === 'discarded' && event.reason === 'choice');
    this.shed.add(abandoned.length + discards.length);
    this.wildsAbandoned.add(abandoned.filter((card) => isWild(game, card)).length);
    this.setsLeftLying.add(turnEnds.filter(isSetLeftLying).length);
    if (game.result?.reason !== 'sets') return;
    const [winner] = game.result.winners;
    const before = turnEnds.findLast(({ active }) => active === winner)?.seats[winner].collection ?? [];
    this.wins.add('fromNowhere', bestSets(game, before) <= setsToWin(game, winner) - 2);
  }

  findings(): TableFindings {
    return {
      inZone: this.inZone.mean,
      inCollections: this.inCollections.mean,
      shed: this.shed.mean,
      wildsAbandoned: this.wildsAbandoned.mean,
      setsLeftLying: this.setsLeftLying.mean,
      winsFromNowhere: this.wins.share('fromNowhere'),
    };
  }
}
