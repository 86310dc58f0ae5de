import { COLORS } from '@shared/game/colors';
import type { Conjured, Seat } from '@shared/play/table';
import type { Claim, ColorStanding, HoldingsView, TableView } from '@shared/play/table-view';
import { cardsOfColor, countOf, isComplete, isShielded, isWild } from './sets';
import { copyHoldings, setsToWin, totalValue, type Table } from './table';
import { playsInTurn, playsLeft } from './turns';
import { bestSets, cardsToWin, winningColors } from './winning';
import { isClaimedBy } from './zone';

function colorStandings(table: Table, seat: Seat): ColorStanding[] {
  const { collection } = table.seats[seat];
  return COLORS.filter((color) => countOf(collection, color) > 0).map((color) => {
    const cards = cardsOfColor(table, collection, color);
    return {
      color,
      cards,
      need: table.setSizes[color],
      wilds: cards.filter((card) => isWild(table, card)).length,
      complete: isComplete(table, collection, color),
      shielded: isShielded(table, seat, color),
    };
  });
}

function holdingsView(table: Table, seat: Seat): HoldingsView {
  const { pool, collection, wards, out, skips, handicap } = copyHoldings(table.seats[seat]);
  const colors = colorStandings(table, seat);
  return {
    pool,
    collection,
    wards,
    out,
    ...(skips && { skips }),
    ...(handicap && { handicap }),
    poolTotal: totalValue(table, pool),
    colors,
    sets: colors.filter((standing) => standing.complete).length,
    bestSets: bestSets(table, collection),
    setsToWin: setsToWin(table, seat),
    cardsToWin: cardsToWin(table, seat),
    winningColors: out ? [] : winningColors(table, seat),
  };
}

function claimsOf(table: Table, seat: Seat): Claim[] {
  const claimed = table.zone.filter((conjured) => isClaimedBy(table, seat, conjured));
  const endOf = ({ fresh }: Conjured): Claim['until'] => {
    if (table.rules.captureBy === 'oneClaim') return 'captured';
    return seat === table.active && !fresh ? 'thisTurn' : 'nextTurn';
  };
  return (['thisTurn', 'nextTurn', 'captured'] as const).flatMap((until) => {
    const some = claimed.filter((conjured) => endOf(conjured) === until);
    return some.length > 0 ? { seat, until, cards: some.map(({ card }) => card) } : [];
  });
}

export function tableView(table: Table): TableView {
  const { cards, setSizes, rules, dealer, active, round, playsUsed, playsGained, runOuts, result } = table;
  return {
    cards,
    setSizes,
    rules,
    dealer,
    active,
    round,
    playsUsed,
    playsGained,
    runOuts,
    result,
    seats: table.seats.map((_, seat) => holdingsView(table, seat)),
    zone: table.zone.slice(),
    claims: table.seats.flatMap((_, seat) => claimsOf(table, seat)),
    plays: playsInTurn(table),
    playsLeft: playsLeft(table),
  };
}
