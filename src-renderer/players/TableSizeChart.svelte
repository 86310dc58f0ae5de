<!-- @component A column for each table size, against the share that luck alone would give. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/game/house-rules';
  import type { PlayerStatistics } from '@shared/library/statistics';
  import { t } from '../app/text';
  import { winRate } from './share';

  const { tallies }: { tallies: PlayerStatistics['byTableSize'] } = $props();
  const columns = $derived(
    Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => {
      const players = MIN_PLAYERS + index;
      return tallies.find((tally) => tally.players === players) ?? { players, games: 0, wins: 0 };
    }),
  );
  const top = $derived(Math.max(0.6, ...tallies.map(({ wins, games }) => wins / games)));
  const y = $derived(scaleLinear([0, top], [100, 0]));
</script>

<ul>
  {#each columns as tally (tally.players)}
    {const { players, wins, games } = $derived(tally)}
    {const rate = $derived(games === 0 ? 0 : wins / games)}
    <li class="centered">
      <b>{winRate(tally)}</b>
      <svg viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="well" x="2" width="6" height="100" />
        <rect x="2" y={y(rate)} width="6" height={y(0) - y(rate)} />
        <path d="M0.6 {y(1 / players)}H9.4" />
      </svg>
      <span>{t('common.players', { count: players })}</span>
      <span class="soft">{t('players.sizes.tally', { wins, games })}</span>
    </li>
  {/each}
</ul>
<p class="soft row"><i></i>{t('players.sizes.even')}</p>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  li {
    display: grid;
    align-content: start;
  }
  span,
  p {
    font-size: var(--text-xs);
  }
  svg {
    width: 100%;
    height: 6.2rem;
    margin-block: 0.15rem 0.25rem;
    fill: var(--gold-fill);
  }
  .well {
    fill: var(--well);
  }
  path {
    stroke: var(--ink);
    stroke-dasharray: 4 3;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  p {
    gap: 0.5em;
    justify-content: center;
    margin-top: 0.4rem;
  }
  i {
    width: 1.8em;
    border-top: 2px dashed var(--ink);
  }
</style>
