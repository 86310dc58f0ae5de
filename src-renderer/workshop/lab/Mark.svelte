<!-- @component A share and its interval, inside an SVG. The two decks differ in shape and fill, not only in color. -->
<script lang="ts">
  interface Props {
    of: 'deck' | 'other';
    /** Each from 0 to 1, across the SVG. */
    at: { rate: number; low: number; high: number };
    y: string;
  }

  const { of, at, y }: Props = $props();
</script>

<g class={of}>
  <line x1="{100 * at.low}%" x2="{100 * at.high}%" y1={y} y2={y} />
  <svg x="{100 * at.rate}%" {y} overflow="visible">
    {#if of === 'deck'}<circle r="0.22em" />{:else}<rect
        x="-0.19em"
        y="-0.19em"
        width="0.38em"
        height="0.38em"
      />{/if}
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
