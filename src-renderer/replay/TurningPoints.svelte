<script lang="ts">
  import Prose from '../ui/Prose.svelte';
  import { MARKS } from './marks';
  import type { Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const points = $derived(playback.replay.turningPoints);
  const reached = $derived(points.findLast(({ step }) => step <= playback.step)?.step);
</script>

<ul class="panel" aria-label="Turning points">
  {#each points as { step, round, kind, text }, index (index)}
    {const { icon: Icon, color } = $derived(MARKS[kind])}
    <li>
      <button
        aria-current={step === reached ? 'step' : undefined}
        onclick={() => playback.seek(step)}
        {@attach (button) => void (step === reached && button.scrollIntoView({ block: 'nearest' }))}
      >
        <Icon aria-hidden="true" {color} />
        <Prose {text} />
        {#if playback.hasRounds}<span class="soft"><span class="for-readers">Round</span> {round}</span>{/if}
      </button>
    </li>
  {:else}
    <li class="none soft">No set, cataclysm or lost attack yet.</li>
  {/each}
</ul>

<style>
  ul {
    padding: 0.3rem;
    overflow: auto;
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  button {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.45rem;
    align-items: center;
    width: 100%;
    min-height: 1.7rem;
    padding: 0.2rem 0.4rem;
    border-radius: var(--radius-sm);
    outline-offset: -0.1rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  button:hover,
  [aria-current] {
    background: var(--well);
  }
  [aria-current] {
    box-shadow: inset 0 0 0 1px var(--line-strong);
    font-weight: 700;
  }
  .none {
    padding: 0.4rem;
  }
</style>
