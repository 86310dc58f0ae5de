<!-- @component What passes over the whole table in a cataclysm, chosen by what the card does, and at the win. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import { partsOf } from '@shared/game/effects';
  import type { Part } from '@shared/game/effects/parts';
  import { circle, star } from '../../cards/art';

  const { card, lastsMs }: { card?: Card | null | 'win'; lastsMs: number } = $props();

  /** On a 160 by 90 sheet. `wash` tints the table, and `motion` names how the drawing crosses it. */
  interface Sky {
    wash: string;
    fill?: string;
    stroke: string;
    /** Filled, and only stroked. */
    shape?: string;
    lines?: string;
    motion: 'swell' | 'rise' | 'sweep' | 'split' | 'part';
  }

  const RED_SKY: Sky = {
    wash: '#7d140a70',
    stroke: '#ff9f7a',
    lines: star(80, 45, 16, 95, 55),
    motion: 'swell',
  };
  const GLORY: Sky = {
    wash: '#e9c46a28',
    fill: '#ffe9a030',
    stroke: '#ffe9a070',
    shape: star(80, 42, 18, 130, 20),
    motion: 'swell',
  };
  const SKIES: Partial<Record<Part['does'], Sky>> = {
    pay: {
      wash: '#b8651a66',
      stroke: '#ffd79a',
      fill: '#ffd79a60',
      shape: star(132, 18, 14, 17, 12),
      lines: `M0 66l14 4 9-5 13 7 16-4 11 6 18-6 12 5 17-6 15 6 16-5 19 4M14 70l-3 9 6 11M36 72l4 8-5 10M40 80l14 3 9-9M81 68l3 11-7 11M84 79l17 4 9-16M101 83l2 7M125 73l-3 8 8 9M141 68l5 11 14 3`,
      motion: 'rise',
    },
    conjure: {
      wash: '#03020c90',
      fill: '#05030d',
      stroke: '#ffe6b8',
      shape: circle(128, 22, 14),
      lines: star(128, 22, 24, 21, 15),
      motion: 'sweep',
    },
    discardDown: {
      wash: '#12365c80',
      stroke: '#cfe9ff',
      lines: [8, 24, 58, 74, 86]
        .map(
          (y, row) =>
            `M${row * 9 - 20} ${y}q40 8 ${85 + row * 6}-2c14-4 10-14 3-12s-3 9 4 7M${100 + row * 7} ${y + 4}q25 3 60-6`,
        )
        .join(''),
      motion: 'sweep',
    },
    discard: {
      wash: '#2c0a4a66',
      fill: '#12031f',
      stroke: '#e2a8ff',
      shape: 'M122-2l-12 17 7 9-15 17 8 10-16 18 5 8-9 15 20-16-4-8 17-18-8-10 15-17-7-9 9-16z',
      lines: 'M110 15 84 9 66 14M123 50l20 6 17-4M94 69l-26 6-20-5-24 9',
      motion: 'split',
    },
    unveil: {
      wash: '#ffe6b822',
      fill: '#5c1030e0',
      stroke: '#f0c95c',
      shape: 'M-2-2h44Q36 38 10 58l6 34H-2zM162-2h-44q6 40 32 60l-6 34h18z',
      lines: 'M14-2q0 34-8 58M28-2Q24 34 8 57M146-2q0 34 8 58M132-2q4 36 20 59',
      motion: 'part',
    },
  };
  const does = $derived(card && card !== 'win' ? partsOf(card.effect).at(0)?.does : undefined);
  const sky = $derived(card === 'win' ? GLORY : (does && SKIES[does]) || RED_SKY);
</script>

<svg
  viewBox="0 0 160 90"
  preserveAspectRatio="xMidYMid slice"
  class={sky.motion}
  style:background={sky.wash}
  style:animation-duration="{lastsMs}ms"
>
  <path d={sky.shape} fill={sky.fill} stroke={sky.stroke} />
  <path d={sky.lines} fill="none" stroke={sky.stroke} />
</svg>

<style>
  /* One layer, a little larger than the window, so that it can drift without showing an edge. */
  svg {
    position: fixed;
    z-index: 2;
    top: -6vh;
    left: -6vw;
    width: 112vw;
    height: 112vh;
    stroke-width: 0.45;
    stroke-linejoin: round;
    animation: pass linear both;
  }
  .swell {
    --from: scale(0.9);
    --to: scale(1.15) rotate(3deg);
  }
  .rise {
    --from: translateY(5vh);
    --to: translateY(-3vh);
  }
  .sweep {
    --from: translateX(-5vw);
    --to: translateX(5vw);
  }
  .split {
    --from: translate(2vw, -5vh);
    --to: translate(-1vw, 3vh);
  }
  .part {
    --from: scaleX(0.9);
    --to: scaleX(1.08);
  }
  @keyframes pass {
    0% {
      opacity: 0;
      transform: var(--from);
    }
    10%,
    80% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: var(--to);
    }
  }
</style>
