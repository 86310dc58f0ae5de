<!-- @component Each player's chance to win, as bands that fill the height. The reviewed player's is the lowest. -->
<script lang="ts">
  import type { Review } from '@shared/library/review';
  import { signed } from '@shared/text/figures';
  import { t } from '../app/text';
  import { faceColor } from '../cards/face-color';
  import Portrait from '../cards/Portrait.svelte';
  import { shortNames } from '../game/names';
  import { percent } from '../players/share';
  import Slider from '../replay/Slider.svelte';
  import GradeMark from './GradeMark.svelte';
  import type { Reviewing } from './reviewing.svelte';

  const { reviewing, review }: { reviewing: Reviewing; review: Review } = $props();

  const { playback } = $derived(reviewing);
  const { players, steps } = $derived(playback.replay);
  const width = $derived(Math.max(1, steps));
  const order = $derived(players.map((_, index) => (review.seat + index) % players.length));
  const now = $derived(review.course.findLast(({ step }) => step <= playback.step) ?? review.course[0]);

  /** The top edge of the lowest few bands. In percent, since strokes smear in a chart that is one unit high. */
  function edge(bands: number): string[] {
    return review.course.map(
      ({ step, chances }) =>
        `${step},${100 - order.slice(0, bands).reduce((sum, seat) => sum + 100 * chances[seat], 0)}`,
    );
  }

  const bands = $derived(
    order.map((seat, index) => ({
      seat,
      fill: faceColor(players, seat),
      points: [...edge(index + 1), ...edge(index).reverse()].join(' '),
    })),
  );
  const names = $derived(shortNames(players.map(({ name }) => name)));
</script>

<section class="panel minor" aria-label={t('review.chart.chance')}>
  <div class="plot">
    <!-- The list of decisions offers the same jumps to the keyboard. -->
    <div class="marks" aria-hidden="true">
      {#each reviewing.progress.moments as decision (decision.step)}
        <span
          role="presentation"
          style:left="{((decision.step - 1) / width) * 100}%"
          onclick={() => reviewing.show(decision)}
        >
          <GradeMark grade={decision.grade} />
        </span>
      {/each}
    </div>
    <svg viewBox="0 0 {width} 100" preserveAspectRatio="none" aria-hidden="true">
      {#each bands as { seat, fill, points } (seat)}<polygon {points} style:fill />{/each}
      <polyline points={edge(1).join(' ')} />
      <path class="half" d="M0 50H{width}" />
    </svg>
    <Slider {playback} />
  </div>
  <table>
    <thead>
      <tr class="caption">
        <th colspan="2">{t('review.chart.chance')}</th>
        <th title={t('review.chart.aboutLuck')}>{t('review.chart.luck')}</th>
      </tr>
    </thead>
    <tbody>
      {#each bands.toReversed() as { seat } (seat)}
        <tr>
          <th scope="row" class="one-line"><Portrait {players} {seat} /><bdi>{names[seat]}</bdi></th>
          <td>{percent(now.chances[seat])}</td>
          <td class="soft">{signed(100 * review.luck[seat])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 0.8rem;
    height: 100%;
    padding: 0.35rem 0.8rem 0.55rem;
    line-height: 1.15;
  }
  .plot {
    --marks: 1.4rem;
    position: relative;
    display: grid;
    grid-template: var(--marks) minmax(0, 1fr) / minmax(0, 1fr);
  }
  .marks span {
    position: absolute;
    translate: -50%;
    cursor: pointer;
  }
  .marks span:hover {
    z-index: 1;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  svg * {
    stroke: var(--panel);
    vector-effect: non-scaling-stroke;
  }
  svg polyline {
    fill: none;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .half {
    stroke-dasharray: 4 4;
  }
  table {
    border-spacing: 0;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }
  th:first-child {
    max-width: 9em;
    text-align: left;
    white-space: nowrap;
  }
  td {
    min-width: 2.9em;
  }
  th :global(svg) {
    --portrait: 1.1em;
    display: inline-block;
    margin-right: 0.3em;
    vertical-align: top;
  }
</style>
