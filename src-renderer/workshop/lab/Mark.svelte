<!-- @component A share and its interval, inside an SVG. The two decks differ in shape and fill, not only in color. -->
<script lang="ts">
  interface Props {
    of: 'deck' | 'other';
    share: { rate: number; low: number; high: number };
    /** Where a share lies across the SVG. */
    x: (share: number) => string;
    y: string;
  }

  const { of, share, x, y }: Props = $props();
</script>

<g class={of}>
  <line x1={x(share.low)} x2={x(share.high)} y1={y} y2={y} />
  <svg x={x(share.rate)} {y} overflow="visible">
    {#if of === 'deck'}
      <circle r="0.22em" />
    {:else}
      <rect x="-0.19em" y="-0.19em" width="0.38em" height="0.38em" />
    {/if}
  </svg>
</g>

<style>
  g {
    font-size: 1rem;
    stroke-width: 0.1rem;
  }
  .deck {
    fill: var(--gold);
    stroke: var(--gold);
  }
  .other {
    fill: var(--panel);
    stroke: var(--ink-soft);
  }
</style>
