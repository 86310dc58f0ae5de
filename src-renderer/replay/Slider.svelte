<!-- @component Lies over a chart of the game, below its row of marks (--marks high). Its thumb is the cursor. -->
<script lang="ts">
  import { t } from '../app/text';
  import type { Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const { steps } = $derived(playback.replay);
</script>

<input
  type="range"
  max={steps}
  aria-label={t('replay.slider.name')}
  aria-valuetext={t('replay.slider.value', { step: playback.step, steps })}
  onkeydown={({ key }) => key === ' ' && playback.togglePlaying()}
  bind:value={() => playback.step, (step) => playback.seek(step)}
/>

<style>
  input {
    position: absolute;
    inset: var(--marks, 1.2rem) -0.1rem -0.15rem;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    appearance: none;
    cursor: ew-resize;
    container-type: size;
    /* On a layer of its own, so that the chart is not drawn again as it moves. */
    will-change: transform;
  }
  input::-webkit-slider-thumb {
    width: 0.2rem;
    height: 100cqh;
    border-radius: 0.1rem;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--panel);
    appearance: none;
  }
</style>
