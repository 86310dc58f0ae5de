<script lang="ts">
  import { t } from '../app/text';
  import Prose from '../ui/Prose.svelte';
  import Jump from './Jump.svelte';
  import { MARKS } from './marks';
  import type { Playback } from './playback.svelte';

  const { playback }: { playback: Playback } = $props();
  const points = $derived(playback.replay.turningPoints);
  const reached = $derived(points.findLast(({ step }) => step <= playback.step)?.step);
</script>

<ul class="panel minor" aria-label={t('replay.tab.turningPoints')}>
  {#each points as { step, round, kind, text }, index (index)}
    {const { icon: Icon, color } = $derived(MARKS[kind])}
    <Jump isCurrent={step === reached} onclick={() => playback.seek(step)}>
      <Icon aria-hidden="true" {color} />
      <Prose {text} />
      {#if playback.hasRounds}
        <span class="soft" aria-hidden="true">{round}</span>
        <span class="for-readers">{t('common.round', { round })}</span>
      {/if}
    </Jump>
  {:else}
    <li class="none soft">{t('replay.noTurningPoints')}</li>
  {/each}
</ul>

<style>
  ul {
    padding: 0.3rem;
    overflow: auto;
    line-height: 1.15;
  }
  .none {
    padding: 0.4rem;
  }
</style>
