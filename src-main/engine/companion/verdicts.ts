// Answers a question by laying it out on a table of two, so that the rules of play decide it.
import type { Card } from '@shared/game/cards';
import { COLORS, type Color } from '@shared/game/colors';
import { colorCard, manaCard, unnamed, UNPRICED, type ColorOrWild } from '@shared/play/companion/faces';
import type { Asking, Verdict } from '@shared/play/companion/questions';
import type { Seat } from '@shared/play/table';
import { attackPower, debtAfter, defenseOf } from '../table/attack';
import { completeColors, moveWild } from '../table/sets';
import { leastWaste } from '../table/suggestion';
import { emptyTable, totalValue } from '../table/table';
import { bestWildMoves, cardsToWin, hasWinningSets, winningColors } from '../table/winning';

export function verdictOn({ question, rules, setSizes }: Asking): Verdict {
  const table = { ...emptyTable(2, 0), cards: [] as Card[], rules, setSizes };
  const give = (seat: Seat, colorOrWild: ColorOrWild, copies: number, color: Color): void => {
    for (let copy = 0; copy < copies; copy++)
      table.seats[seat].collection.push({
        card: table.cards.push(colorCard(colorOrWild, UNPRICED)) - 1,
        color,
      });
  };
  switch (question.type) {
    case 'attack': {
      const { ward } = question;
      const [color, other] = COLORS;
      const wardColor = ward?.sameColor ? color : other;
      give(0, color, question.held, color);
      give(1, wardColor, ward?.held ?? 0, wardColor);
      const power = attackPower(table, 0, {
        card: unnamed({ type: 'attack', power: question.power, targets: 'one' }),
        enhancements: [
          unnamed({ type: 'amplify', power: question.added }),
          unnamed({ type: 'echo', factor: question.factor }),
        ],
        color,
      });
      const card = ward && unnamed({ type: 'ward', color: wardColor, strength: ward.strength });
      const defense = defenseOf(table, 1, card, { power, color });
      return { type: 'attack', power, ...defense, owed: debtAfter(table, 0, 1, power, defense).amount };
    }
    case 'pay': {
      table.cards = question.pool.map(manaCard);
      const cards = leastWaste(table, [...table.cards.keys()], question.owed);
      return { type: 'pay', cards, total: totalValue(table, cards) };
    }
    case 'win': {
      const { collection } = table.seats[0];
      for (const color of question.colors) give(0, color, 1, color);
      give(0, 'wild', question.wilds, question.colors.at(0) ?? COLORS[0]);
      for (const { card, color } of bestWildMoves(table, collection)) moveWild(table, 0, card, color);
      return {
        type: 'win',
        wins: hasWinningSets(table, 0),
        sets: completeColors(table, collection),
        cardsToWin: cardsToWin(table, 0),
        winningColors: winningColors(table, 0),
      };
    }
  }
}
