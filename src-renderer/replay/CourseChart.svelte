<!-- @component A lane for each player: progress as an area, mana as a line. Dragging across it scrubs. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import { say, t } from '../app/text';
  import { shortNames } from '../game/names';
  import { MARKS } from './marks';
  import type { Playback } from './playback.svelte';
  import Slider from './Slider.svelte';

  const { playback, onenlarge }: { playback: Playback; onenlarge?: () => void } = $props();
  const { players, courses, steps, turns, turningPoints } = $derived(playback.replay);
  const width = $derived(Math.max(1, steps));
  const most = (key: 'cardsToWin' | 'mana'): number =>
    courses.flatMap((course) => course[key]).reduce((a, b) => Math.max(a, b), 1);
  const [farthest, richest] = $derived([most('cardsToWin'), most('mana')]);

  /** A line that holds each value until the next, with y from 0 at the top to 1. */
  function stairs(values: readonly number[], y: (value: number) => number): string {
    const turnsAt = values.map((value, step) => (value === values[step - 1] ? '' : `H${step}V${y(value)}`));
    return `M0 ${y(values[0])}${turnsAt.join('')}H${width}`;
  }

  const lanes = $derived(
    courses.map(({ cardsToWin, mana }) => ({
      progress: stairs(cardsToWin, (cards) => cards / farthest),
      mana: stairs(mana, (amount) => 1 - amount / richest),
    })),
  );
  const roundLines = $derived(
    turns
      .filter(({ round }, index) => index > 0 && round !== turns[index - 1].round)
      .map(({ step }) => `M${step} 0V1`)
      .join(''),
  );
  /** With more, they would hide each other, so close turning points share a mark. */
  const MOST_MARKS = 80;
  const placeOf = ({ step }: { step: number }): number => Math.round((step / width) * MOST_MARKS);
  const marks = $derived(
    [...new Set(turningPoints.map(placeOf))].map((place) =>
      turningPoints.filter((point) => placeOf(point) === place),
    ),
  );
</script>

<div class="chart panel minor" style:--lanes={players.length}>
  <div class="names">
    {#if onenlarge}
      <button class="caption row" onclick={onenlarge}>
        <Maximize aria-hidden="true" />{t('replay.chart.enlarge')}
      </button>
    {:else}
      <span></span>
    {/if}
    {#each shortNames(players.map(({ name }) => name)) as name, seat (seat)}
      <b class="one-line"><bdi>{name}</bdi></b>
    {/each}
  </div>

  <div class="plot">
    <!-- The list of turning points offers the same jumps to the keyboard. -->
    <div class="marks" aria-hidden="true">
      {#each marks as points (points[0].step)}
        {const { step, kind } = $derived(points[points.length - 1])}
        {const { icon: Icon, color } = $derived(MARKS[kind])}
        <span
          role="presentation"
          title={points.map(({ text }) => say(text)).join('\n')}
          style:left="{(step / width) * 100}%"
          style:color
          onclick={() => playback.seek(step)}
        >
          <Icon />
        </span>
      {/each}
    </div>
    {#each lanes as lane, seat (seat)}
      <svg viewBox="0 0 {width} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="rounds" d={roundLines} />
        <path class="progress" d="{lane.progress}V1H0Z" />
        <path class="edge" d={lane.progress} />
        <path class="mana" d={lane.mana} />
      </svg>
    {/each}
    <Slider {playback} />
  </div>

  <div class="values">
    <span class="caption"><i class="area"></i>{t('replay.chart.toWin')}</span>
    {#each courses as { cardsToWin }, seat (seat)}
      <span>
        <span class="for-readers">{players[seat].name}</span>
        {t('common.cards', { count: cardsToWin[playback.step] })}
      </span>
    {/each}
  </div>
  <div class="values">
    <span class="caption"><i class="line"></i>{t('replay.chart.mana')}</span>
    {#each courses as { mana }, seat (seat)}
      <span><span class="for-readers">{players[seat].name}</span> {mana[playback.step]}</span>
    {/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) / fit-content(10rem) minmax(0, 1fr) 5.2em 4.6em;
    gap: 0.6rem;
    height: 100%;
    padding: 0.35rem 0.8rem 0.55rem;
    line-height: 1.15;
  }
  .chart > div {
    position: relative;
    display: grid;
    grid-template: 1.15rem repeat(var(--lanes), minmax(0, 1fr)) / minmax(0, 1fr);
    gap: 0.2rem;
    align-items: center;
  }
  button {
    gap: 0.4em;
    justify-self: start;
  }
  button:hover {
    color: var(--ink);
  }
  .plot {
    /* On a layer of its own, so that it is not drawn again with the figures beside it. */
    will-change: transform;
  }
  .values {
    contain: size layout;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .marks {
    position: relative;
    height: 100%;
    contain: size layout;
  }
  .marks span {
    position: absolute;
    top: 0;
    display: flex;
    margin-left: -0.55em;
    border-radius: 50%;
    background: var(--panel);
    font-size: 0.9rem;
    cursor: pointer;
  }
  .marks span:hover {
    z-index: 1;
    scale: 1.3;
  }
  .plot > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    background: var(--well);
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .rounds {
    stroke: var(--line);
  }
  .progress,
  .area {
    --area: color-mix(in srgb, var(--gold-fill) 62%, transparent);
    background: var(--area);
    fill: var(--area);
  }
  .edge {
    stroke: var(--gold);
    stroke-opacity: 0.6;
  }
  .mana {
    stroke: var(--mana);
    stroke-width: 0.1rem;
  }
  i {
    display: inline-block;
    width: 1em;
    height: 0.7em;
    margin-right: 0.4em;
  }
  .line {
    height: 0.12rem;
    background: var(--mana);
    vertical-align: middle;
  }
</style>
