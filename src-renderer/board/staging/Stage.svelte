<!-- @component Shows each step as it happens. It fills its positioned parent, lets every press through, and is hidden from screen readers, which hear the story. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { BEAT_MS } from '@shared/play/pacing';
  import type { Player } from '@shared/play/players';
  import { preferences } from '../../app/preferences.svelte';
  import { say } from '../../app/text';
  import { isSeated, type BoardView } from '../board-view';
  import Aim from './Aim.svelte';
  import { Director, type Told } from './director.svelte';
  import { marksOf } from './marks';
  import Marks from './Marks.svelte';
  import { remarkOn } from './remarks';
  import { scenesOf, waitingScene, type Scene } from './scenes';
  import ScenePlate from './ScenePlate.svelte';
  import Weather from './Weather.svelte';

  interface Props {
    view: BoardView;
    players: readonly Player[];
    told: Told;
    /** Nothing is staged, as when a replay is scrubbed. */
    still?: boolean;
    /** In place of the bots' pace. */
    beatMs?: number;
  }

  const { view, players, told, still = false, beatMs }: Props = $props();
  const director = new Director();
  const beat = $derived(beatMs ?? BEAT_MS[preferences.pace]);
  const isAsked = $derived(isSeated(view) && view.moves.length > 0 && view.tasks.length > 0);
  let last = untrack(() => ({ view, step: told.step }));
  /** Kept for the terms of its power, which the open task does not have. */
  let lastAttack = $state.raw<Scene>();

  $effect.pre(() => {
    const now = { view, step: told.step };
    untrack(() => {
      if (now.step > last.step && !still) {
        const step = { before: last.view, view, events: told.events };
        const scenes = scenesOf(step);
        const remark = preferences.remarks ? remarkOn(told.events, players, told.step) : null;
        lastAttack = scenes.find(({ kind }) => kind === 'attack') ?? lastAttack;
        director.run(scenes, [...marksOf(step), ...(remark ? [remark] : [])], beat);
      } else if (now.step !== last.step) {
        lastAttack = undefined;
        director.cut();
      }
      last = now;
    });
  });
  onDestroy(() => director.cut());

  const waiting = $derived.by(() => {
    const held = still || (beat === 0 && !isAsked) ? null : waitingScene(view);
    const isSameAttack =
      held?.kind === 'attack' && held.card === lastAttack?.card && held.power === lastAttack?.power;
    return isSameAttack ? { ...held, terms: lastAttack?.terms } : held;
  });
  const playing = $derived(director.scenes.at(0));
  const scene = $derived(playing ?? waiting);
  /** A scene that goes on to wait for its answer does not enter twice. */
  const key = $derived(scene && `${scene.kind} ${scene.from} ${say(scene.words)}`);
  let element = $state<HTMLElement>();
</script>

<svelte:window onpointerdown={() => director.cut()} onkeydown={() => director.cut()} />

{#if scene}
  {#key key}
    <div
      class="scene"
      data-scene={scene.kind}
      data-held={(isAsked && waiting !== null) || undefined}
      aria-hidden="true"
      style:--beat="{Math.min(beat, BEAT_MS.steady)}ms"
      bind:this={element}
    >
      {#if playing && (scene.kind === 'cataclysm' || scene.kind === 'win')}
        <Weather card={scene.kind === 'win' ? 'win' : scene.card} lastsMs={playing.beats * beat} />
      {/if}
      <Aim {scene} stage={element} />
      <ScenePlate {scene} {view} {players} />
    </div>
  {/key}
{/if}
<Marks marks={director.marks} />

<style>
  .scene {
    position: absolute;
    inset: 0;
    grid-area: 1 / 1 / 2 / 2;
    pointer-events: none;
  }
  .scene::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--ground) 86%, transparent);
  }
  [data-scene='attack'],
  [data-scene='hit'],
  [data-scene='cataclysm'] {
    --tone: var(--danger);
  }
  [data-scene='cast'] {
    --tone: var(--warning);
  }
  [data-scene='held'],
  [data-scene='stopped'] {
    --tone: var(--mana);
  }
  [data-scene='handover'],
  [data-scene='set'],
  [data-scene='win'] {
    --tone: var(--gold);
  }
</style>
