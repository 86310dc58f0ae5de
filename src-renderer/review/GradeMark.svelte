<!-- @component A grade in the signs that chess writers use, so that color is not the only cue. -->
<script lang="ts">
  import type { Grade } from '@shared/library/review';

  const { grade }: { grade: Grade } = $props();
  const SIGNS: Record<Grade, string> = { good: '!', inaccuracy: '?!', mistake: '?', blunder: '??' };
</script>

<span class={grade} aria-hidden="true">{SIGNS[grade]}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    color: var(--panel);
    font: 700 0.9em / 1 var(--font-body);
  }
  .good {
    background: var(--good);
  }
  .inaccuracy {
    background: var(--mana);
  }
  .mistake {
    background: var(--warning);
  }
  .blunder {
    background: var(--danger);
  }
</style>
