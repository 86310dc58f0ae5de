<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { msg } from '@shared/text/phrase';
  import { useShortcuts } from '../app/keys.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Rich from '../ui/Rich.svelte';
  import type { Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const { steps, turns, turningPoints } = $derived(playback.replay);
  const { step, hasRounds, speed } = $derived(playback);
  const nameOf = (button: 'start' | 'end' | `${'previous' | 'next'}${'Turn' | 'Move'}`): string =>
    t(`replay.controls.${button}`);
  const turnBy = (way: -1 | 1): void => playback.jump(turns, way);
  const stepBy = (way: number): void => playback.seek(step + way);

  useShortcuts({
    title: msg('replay.title'),
    shortcuts: [
      { keys: [' ', 'k'], label: msg('replay.shortcut.play'), run: () => playback.togglePlaying() },
      {
        keys: ['ArrowLeft', 'ArrowRight'],
        label: msg('replay.shortcut.move'),
        repeats: true,
        run: (key) => stepBy(key === 'ArrowLeft' ? -1 : 1),
      },
      {
        keys: ['PageUp', 'PageDown'],
        label: msg('replay.shortcut.turn'),
        repeats: true,
        run: (key) => turnBy(key === 'PageUp' ? -1 : 1),
      },
      {
        keys: ['p', 'n'],
        label: msg('replay.shortcut.turningPoint'),
        run: (key) => playback.jump(turningPoints, key === 'p' ? -1 : 1),
      },
      {
        keys: ['Home', 'End'],
        label: msg('replay.shortcut.ends'),
        run: (key) => playback.seek(key === 'Home' ? 0 : steps),
      },
      { keys: ['s'], label: msg('replay.shortcut.speed'), run: () => playback.changeSpeed() },
      { keys: ['h'], label: msg('replay.shortcut.hands'), run: () => playback.toggleHands() },
    ],
  });
</script>

<div class="controls panel" role="group" aria-label={t('replay.controls.name')}>
  <p>
    <Rich
      message={msg('replay.controls.place', { step, steps, hasRounds, round: playback.frame.view.round })}
    >
      {#snippet slot(text)}<span class="soft">{text}</span>{/snippet}
    </Rich>
  </p>
  <div>
    <Button look="quiet" icon={ChevronFirst} label={nameOf('start')} onclick={() => playback.seek(0)} />
    <Button look="quiet" icon={ChevronsLeft} label={nameOf('previousTurn')} onclick={() => turnBy(-1)} />
    <Button icon={ChevronLeft} label={nameOf('previousMove')} onclick={() => stepBy(-1)} />
    <Button
      look="primary"
      class="play"
      icon={playback.playing ? Pause : Play}
      onclick={() => playback.togglePlaying()}
    >
      {t(playback.playing ? 'replay.controls.pause' : 'replay.controls.play')}
    </Button>
    <Button icon={ChevronRight} label={nameOf('nextMove')} onclick={() => stepBy(1)} />
    <Button look="quiet" icon={ChevronsRight} label={nameOf('nextTurn')} onclick={() => turnBy(1)} />
    <Button look="quiet" icon={ChevronLast} label={nameOf('end')} onclick={() => playback.seek(steps)} />
  </div>
  <Button look="quiet" class="speed" onclick={() => playback.changeSpeed()}>
    {t('replay.controls.speed', { speed })}
  </Button>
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
    min-width: 6em;
  }
  .controls :global(.speed) {
    justify-self: end;
  }
</style>
