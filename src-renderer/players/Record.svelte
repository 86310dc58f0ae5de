<!-- @component One player's figures and charts. -->
<script lang="ts">
  import type { PlayerStatistics } from '@shared/library/statistics';
  import { isSettled, type RatingPoint } from '@shared/ratings/ratings';
  import { commas, msg } from '@shared/text/phrase';
  import { t } from '../app/text';
  import { durationInWords } from '../library/time-words';
  import ColorChart from './ColorChart.svelte';
  import RatingChart from './RatingChart.svelte';
  import RivalChart from './RivalChart.svelte';
  import { winRate } from './share';
  import TableSizeChart from './TableSizeChart.svelte';

  const { player, history }: { player: PlayerStatistics; history: RatingPoint[] } = $props();
  const figures = $derived([
    [t('players.record.wins'), player.wins, t('players.record.ofGames', { count: player.games })],
    [
      t('players.record.winRate'),
      winRate(player),
      player.draws > 0 ? t('players.record.draws', { count: player.draws }) : '',
    ],
    [t('players.record.streak'), player.streak, t('players.record.bestStreak', { count: player.bestStreak })],
    [t('players.record.timePlayed'), durationInWords(player.playMs), ''],
  ]);
  const outcomes = $derived(commas(player.latest.map((outcome) => msg(`players.outcome.${outcome}`))));
</script>

<dl>
  {#each figures as [label, value, aside], index (index)}
    <div class="panel">
      <dt class="caption">{label}</dt>
      <dd><b class="gold">{value}</b> <span class="soft minor">{aside}</span></dd>
    </div>
  {/each}
</dl>

<div class="charts">
  {#if isSettled(history.at(-1))}<section class="panel wide"><RatingChart {history} /></section>{/if}
  <section class="panel latest row wrap">
    <h3 class="caption">{t('players.record.latest')}</h3>
    <p class="row wrap" role="img" aria-label={t('players.record.oldestFirst', { outcomes })}>
      {#each player.latest as outcome, index (index)}
        <span class={outcome}>{t(`players.initial.${outcome}`)}</span>
      {/each}
    </p>
  </section>
  <section class="panel">
    <h3 class="caption">{t('players.sizes.title')}</h3>
    <TableSizeChart tallies={player.byTableSize} />
  </section>
  <section class="panel">
    <h3 class="caption">{t('players.colors.title')}</h3>
    <ColorChart colors={player.colors} />
  </section>
  <section class="panel wide">
    <h3 class="caption">{t('players.rivals.title')}</h3>
    <RivalChart name={player.name} rivals={player.rivals} />
  </section>
</div>

<style>
  dl,
  .charts {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .panel {
    position: relative;
    padding: 0.6rem 0.9rem;
  }
  dd b {
    font-size: var(--text-xl);
    line-height: 1.1;
  }
  dd span {
    white-space: nowrap;
  }
  section {
    grid-column: span 2;
  }
  .wide,
  .latest {
    grid-column: 1 / -1;
  }
  h3 {
    margin-bottom: 0.5rem;
  }
  .latest,
  .latest p {
    gap: 0.25rem;
  }
  .latest h3 {
    margin: 0 0.8rem 0 0;
  }
  .latest span {
    display: grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: var(--well);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
    text-transform: uppercase;
  }
  .latest .win {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
  .latest .draw {
    border: 1px solid var(--line-strong);
  }
</style>
