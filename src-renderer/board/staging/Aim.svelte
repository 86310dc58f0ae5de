<!-- @component A line from the seat that a scene comes from, and an arrow to each seat that it is aimed at. A theft's runs the other way, as its cards do. -->
<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import { rectOf, whenLaidOut } from './places';
  import type { Scene } from './scenes';

  const { scene, stage }: { scene: Scene; stage: HTMLElement | undefined } = $props();

  interface Beam {
    style: string;
    hasHead: boolean;
    /** Around what it is aimed at. */
    ring: string | null;
    /** A panel's tab sits on its top edge, which the ring then leaves open. */
    sparesTab: boolean;
  }

  let beams = $state.raw<Beam[]>([]);
  const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

  /** Between a seat's portrait in the scene and that seat's panel, or the stack in it that is wanted. */
  function beamFor(seat: Seat, isTarget: boolean): Beam | [] {
    const face = stage?.querySelector(`[data-cast="${seat}"]`)?.getBoundingClientRect();
    const panel = rectOf(`seat-${seat}`);
    if (!face?.width || !panel) return [];
    const pick = isTarget && scene.kind === 'cast' ? scene.cards?.at(0) : undefined;
    const stack = pick === undefined ? undefined : rectOf(pick);
    const isInPanel =
      stack &&
      stack.left >= panel.left &&
      stack.right <= panel.right &&
      stack.top >= panel.top &&
      stack.bottom <= panel.bottom;
    const box = isInPanel ? stack : panel;
    const near = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
    const far = {
      x: clamp(near.x, box.left + box.width * 0.3, box.right - box.width * 0.3),
      y: clamp(near.y, box.top, box.bottom),
    };
    const hasHead = isTarget !== (scene.pull === 'taken');
    const [start, end] = hasHead ? [near, far] : [far, near];
    const angle = Math.atan2(end.y - start.y, end.x - start.x);
    return {
      style: `translate: ${start.x}px ${start.y}px; rotate: ${angle}rad; width: ${Math.hypot(end.x - start.x, end.y - start.y)}px`,
      hasHead,
      ring: isTarget
        ? `translate: ${box.x}px ${box.y}px; width: ${box.width}px; height: ${box.height}px`
        : null,
      sparesTab: !isInPanel && document.querySelector(`[data-place="seat-${seat}"] .tab`) !== null,
    };
  }

  $effect(() => {
    const { from, to } = scene;
    return whenLaidOut(() => {
      beams = [from === null ? [] : beamFor(from, false), ...to.map((seat) => beamFor(seat, true))].flat();
    });
  });
</script>

{#each beams as { style, hasHead, ring, sparesTab }, index (index)}
  <div
    class={['beam', { aimed: hasHead, blocked: scene.kind === 'held' || scene.kind === 'stopped' }]}
    {style}
  ></div>
  {#if ring}<div class={['ring', scene.kind, { sparesTab }]} style={ring}></div>{/if}
{/each}

<style>
  .beam,
  .ring {
    position: fixed;
    z-index: 2;
    top: 0;
    left: 0;
  }
  .beam {
    height: 1.5rem;
    margin-top: -0.75rem;
    background: var(--tone);
    clip-path: inset(42% 0);
    opacity: 0.75;
    transform-origin: 0 50%;
    animation: reach calc(var(--beat) * 0.25) ease-out backwards;
  }
  .aimed {
    --neck: calc(100% - 1.3rem);
    clip-path: polygon(
      0 44%,
      var(--neck) 32%,
      var(--neck) 0,
      100% 50%,
      var(--neck) 100%,
      var(--neck) 68%,
      0 56%
    );
    opacity: 1;
    animation-delay: calc(var(--beat) * 0.3);
  }
  .aimed.blocked {
    --neck: calc(100% - 0.4rem);
    clip-path: polygon(
      0 42%,
      var(--neck) 42%,
      var(--neck) 0,
      100% 0,
      100% 100%,
      var(--neck) 100%,
      var(--neck) 58%,
      0 58%
    );
  }
  .ring {
    border: 0.22rem solid var(--tone);
    border-radius: var(--radius);
    animation: lock calc(var(--beat) * 0.3) calc(var(--beat) * 0.4) ease-out backwards;
  }
  .sparesTab {
    border-top-color: transparent;
  }
  .hit {
    background: color-mix(in srgb, var(--tone) 16%, transparent) padding-box;
    animation: strike calc(var(--beat) * 0.5) ease-out backwards;
  }
  @keyframes reach {
    from {
      transform: scaleX(0);
    }
  }
  @keyframes lock {
    from {
      opacity: 0;
      transform: scale(1.25);
    }
  }
  @keyframes strike {
    0% {
      opacity: 0;
    }
    25%,
    65% {
      opacity: 1;
      transform: translateX(-0.5rem) rotate(-1deg);
    }
    45%,
    85% {
      transform: translateX(0.5rem) rotate(1deg);
    }
  }
</style>
