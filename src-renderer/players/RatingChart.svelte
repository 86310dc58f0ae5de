<!-- @component A rating after each game, inside its margin, against the bots' fixed ratings. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { botTitle } from '@shared/play/characters';
  import { BOT_LEVELS } from '@shared/play/players';
  import { BOT_RATINGS, type RatingPoint } from '@shared/ratings/ratings';
  import { say, t } from '../app/text';
  import { dateInWords } from '../library/time-words';

  const { history }: { history: RatingPoint[] } = $props();
  /** More than the chart has room to show. */
  const MOST_POINTS = 400;
  const PADDING = 25;

  const latest = $derived(history[history.length - 1]);
  const course = $derived(
    t('players.rating.course', { first: Math.round(history[0].value), last: Math.round(latest.value) }),
  );
  const points = $derived.by(() => {
    const every = Math.ceil(history.length / MOST_POINTS);
    return [...history.filter((_, index) => index % every === 0 && index < history.length - 1), latest];
  });
  const y = $derived.by(() => {
    const heights = [
      ...Object.values(BOT_RATINGS),
      ...points.flatMap(({ value, margin }) => [value - margin, value + margin]),
    ];
    return scaleLinear([Math.min(...heights) - PADDING, Math.max(...heights) + PADDING], [100, 0]);
  });

  /** The rating itself, or with `side` one edge of its margin. A single game is drawn right across. */
  function line(side: number): string[] {
    const drawn = points.length > 1 ? points : [latest, latest];
    const x = scaleLinear([0, drawn.length - 1], [0, 100]);
    return drawn.map(({ value, margin }, at) => `${x(at)},${y(value + side * margin)}`);
  }
</script>

<div class="rating">
  <div>
    <h3 class="caption">{t('players.rating.title')}</h3>
    <p>
      <b class="gold">{Math.round(latest.value)}</b> <span class="soft">±{Math.round(latest.margin)}</span>
    </p>
    <p class="soft">{t('players.rating.about')}</p>
  </div>
  <figure>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={course}>
      <polygon points={[...line(1), ...line(-1).reverse()].join(' ')} />
      {#each BOT_LEVELS as level (level)}<path d="M0 {y(BOT_RATINGS[level])}H100" />{/each}
      <polyline points={line(0).join(' ')} />
    </svg>
    <ul class="soft">
      {#each BOT_LEVELS as level (level)}
        <li style:top="{y(BOT_RATINGS[level])}%">{say(botTitle(level))} {BOT_RATINGS[level]}</li>
      {/each}
    </ul>
    <figcaption class="soft">
      <span>{dateInWords(history[0].at)}</span><span>{dateInWords(latest.at)}</span>
    </figcaption>
  </figure>
</div>

<style>
  .rating {
    display: grid;
    grid-template-columns: 10em minmax(0, 1fr);
    gap: 1rem;
  }
  b {
    font-size: var(--text-xl);
  }
  .soft {
    font-size: var(--text-xs);
  }
  figure {
    display: grid;
    grid-template: 8rem auto / minmax(0, 1fr) 6em;
    gap: 0.15rem 0.4rem;
  }
  svg {
    width: 100%;
    height: 100%;
    background: var(--well);
    fill: none;
  }
  svg * {
    vector-effect: non-scaling-stroke;
  }
  polygon {
    fill: color-mix(in srgb, var(--gold-fill) 24%, transparent);
  }
  polyline {
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  path {
    stroke: var(--line-strong);
    stroke-dasharray: 4 3;
  }
  ul {
    position: relative;
  }
  li {
    position: absolute;
    white-space: nowrap;
    translate: 0 -50%;
  }
  figcaption {
    display: flex;
    justify-content: space-between;
  }
</style>
