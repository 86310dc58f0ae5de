<!-- @component A count out of a few, as filled and hollow marks, or in figures if there are more. -->
<script lang="ts">
  import { t } from '../app/text';
  import { star } from '../cards/art';

  const { filled, total, shape }: { filled: number; total: number; shape: 'set' | 'play' } = $props();
  const label = $derived(
    shape === 'set'
      ? t('board.seat.sets', { sets: filled, total })
      : t('board.seat.playsLeft', { count: filled }),
  );
  const MOST_MARKS = 3;
  const SHAPES = {
    set: (x: number) => star(x + 10, 10, 4, 9.5, 4.6),
    play: (x: number) => `M${x + 6} 2h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z`,
  };
  const marks = $derived(
    Array.from({ length: total > MOST_MARKS ? 1 : total }, (_, index) => SHAPES[shape](index * 20)),
  );
</script>

<span role="img" aria-label={label} title={label} class={shape}>
  <svg viewBox="0 0 {marks.length * 20} 20" style:width="{marks.length * 1.1}em">
    <path class="filled" d={marks.slice(0, filled).join('')} /><path d={marks.slice(filled).join('')} />
  </svg>{total > MOST_MARKS ? `${filled}/${total}` : ''}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--gold);
    font-weight: 700;
  }
  .play {
    color: var(--lit);
  }
  svg {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.4;
  }
  .filled {
    fill: currentColor;
    stroke: currentColor;
  }
</style>
