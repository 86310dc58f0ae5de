import type { Deck } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { english } from '@shared/text/english';
import { colorName } from '@shared/text/names';
import { flagsOf, type Flag } from '@shared/workshop/flags';
import { HABITS } from '@shared/workshop/lab';
import { TABLE_MEANS, type Share, type Mean, type Health } from '@shared/workshop/lab-report';

const { say, t } = english;

type HealthReport = Health & { flags: (Flag & { name: string; text: string })[] };

/** As the JSON gives it. */
export function healthReport(health: Health, deck: Deck): HealthReport {
  const flags = flagsOf(health, deck).map((flag) => ({
    ...flag,
    name: say(flag.name),
    text: say(flag.text),
  }));
  return { ...health, flags };
}

function percent(share: Share | null): string {
  if (!share) return t('simulate.health.none');
  const [rate, low, high] = [share.rate, share.low, share.high].map((part) => (100 * part).toFixed(1));
  return `${rate}% (${low}–${high})`;
}

function mean({ mean, margin }: Mean): string {
  return `${mean.toFixed(2)} ± ${margin.toFixed(2)}`;
}

function section(title: string, rows: string[][]): string {
  const lines = rows.map(
    ([label, ...cells]) => `  ${label.padEnd(40)} ${cells.map((cell) => cell.padEnd(22)).join('')}`,
  );
  return [title, ...lines.map((line) => line.trimEnd())].join('\n');
}

export function healthInWords(health: HealthReport): string {
  const { habits, cards, colors, seats, evenShare, table, flags } = health;
  const sections = [
    section(t('simulate.health.title'), [
      ...TABLE_MEANS.flatMap((figure) => (table ? [[t(`lab.table.${figure}`), mean(table[figure])]] : [])),
      [t('lab.table.winsFromNowhere'), percent(table?.winsFromNowhere ?? null)],
      [t('lab.measure.discards'), mean(health.discards)],
      [t('lab.measure.zoneCaptures'), mean(health.zoneCaptures)],
      [t('simulate.health.dealer', { even: (100 * evenShare).toFixed(1) }), percent(seats[0])],
    ]),
    section(
      t('simulate.health.colors'),
      COLORS.map((color) => [say(colorName(color)), percent(colors[color])]),
    ),
    section(t('simulate.health.cards'), [
      ['', t('lab.measure.drawn'), t('lab.measure.played')],
      ...cards.map(({ name, drawn, playedForAction }) => [
        name,
        percent(drawn),
        playedForAction ? percent(playedForAction) : '',
      ]),
    ]),
    section(
      t('lab.flags.title'),
      flags.length > 0 ? flags.map(({ text }) => [text]) : [[t('lab.flags.none')]],
    ),
  ];
  if (habits) {
    const wins = HABITS.map((habit) => [habit, percent(habits.wins[habit])]);
    const ended = [t('simulate.health.bySets'), percent(habits.hoardersFinish)];
    sections.push(
      section(t('simulate.health.habits'), wins),
      section(t('simulate.health.hoarders'), [ended]),
    );
  }
  return sections.join('\n\n');
}
