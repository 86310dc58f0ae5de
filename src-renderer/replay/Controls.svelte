<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { useShortcuts } from '../app/keys.svelte';
  import Button from '../ui/Button.svelte';
  import type { Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const { steps, turns, turningPoints } = $derived(playback.replay);
  const stepBy = (way: number): void => playback.seek(playback.step + way);

  useShortcuts({
    title: 'Replay',
    shortcuts: [
      { keys: [' ', 'k'], label: 'Play or pause', run: () => playback.togglePlaying() },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        label: 'Previous or next move',
        repeats: true,
        run: (key) => stepBy(key === 'ArrowLeft' ? -1 : 1),
      },
      {
        keys: ['PageUp', 'PageDown'],
        label: 'Previous or next turn',
        repeats: true,
        run: (key) => playback.jump(turns, key === 'PageUp' ? -1 : 1),
      },
      {
        keys: ['p', 'n'],
        label: 'Previous or next turning point',
        run: (key) => playback.jump(turningPoints, key === 'p' ? -1 : 1),
      },
      {
        keys: ['Home', 'End'],
        label: 'Start or end',
        run: (key) => playback.seek(key === 'Home' ? 0 : steps),
      },
      { keys: ['s'], label: 'Change the speed', run: () => playback.changeSpeed() },
      { keys: ['h'], label: 'Show or hide the hands', run: () => playback.toggleHands() },
    ],
  });
</script>

<div class="controls panel" role="group" aria-label="Playback">
  <p>
    <b>Move {playback.step}</b>
    <span class="soft">of {steps}{playback.hasRounds ? ` · round ${playback.frame.view.round}` : ''}</span>
  </p>
  <div>
    <Button look="quiet" icon={ChevronFirst} label="Start" onclick={() => playback.seek(0)} />
    <Button look="quiet" icon={ChevronsLeft} label="Previous turn" onclick={() => playback.jump(turns, -1)} />
    <Button icon={ChevronLeft} label="Previous move" onclick={() => stepBy(-1)} />
    <Button
      look="primary"
      class="play"
      icon={playback.playing ? Pause : Play}
      onclick={() => playback.togglePlaying()}
    >
      {playback.playing ? 'Pause' : 'Play'}
    </Button>
    <Button icon={ChevronRight} label="Next move" onclick={() => stepBy(1)} />
    <Button look="quiet" icon={ChevronsRight} label="Next turn" onclick={() => playback.jump(turns, 1)} />
    <Button look="quiet" icon={ChevronLast} label="End" onclick={() => playback.seek(steps)} />
  </div>
  <Button look="quiet" class="speed" onclick={() => playback.changeSpeed()}>Speed {playback.speed}×</Button>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    margin-top: 0.5rem;
    padding: 0.3rem 0.3rem 0.3rem 0.9rem;
  }
  .controls > div {
    display: flex;
    gap: 0.3rem;
  }
  .controls :global(.play) {
    width: 6em;
  }
  .controls :global(.speed) {
    justify-self: end;
  }
</style>
