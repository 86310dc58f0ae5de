<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Star from '@lucide/svelte/icons/star';
  import { onMount } from 'svelte';
  import {
    isSolved,
    PUZZLE_LEVELS,
    PUZZLE_THEMES,
    type PuzzleSummary,
    type PuzzleTheme,
  } from '@shared/challenges/puzzles';
  import { commas, msg } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';

  let all = $state.raw<PuzzleSummary[]>([]);
  let theme = $state<PuzzleTheme | null>(null);
  const themes = $derived(PUZZLE_THEMES.filter((its) => all.some((puzzle) => puzzle.themes.includes(its))));
  const listed = $derived(all.filter((puzzle) => theme === null || puzzle.themes.includes(theme)));
  const next = $derived(listed.find((puzzle) => !isSolved(puzzle)));
  const groups = $derived(
    [...PUZZLE_LEVELS, null, 'earlier' as const]
      .map((level) => ({ level, puzzles: listed.filter((puzzle) => puzzle.level === level) }))
      .filter(({ level, puzzles }) => puzzles.length > 0 || (level === null && theme === null)),
  );

  onMount(async () => {
    all = (await attempt('challenges.puzzles', null)) ?? [];
  });
</script>

{#if all.length > 0}
  <div class="bar row">
    <p class="grow" role="status">
      <b>{t('puzzles.list.solved', { solved: listed.filter(isSolved).length, total: listed.length })}</b>
      <span class="soft">{t('puzzles.list.about')}</span>
    </p>
    <select aria-label={t('puzzles.list.theme')} bind:value={theme}>
      <option value={null}>{t('puzzles.list.everyTheme')}</option>
      {#each themes as its (its)}<option value={its}>{t(`puzzles.theme.${its}`)}</option>{/each}
    </select>
    {#if next}
      <Button look="primary" onclick={() => go('Puzzle', { puzzleId: next.id })}>{t('puzzles.next')}</Button>
    {/if}
  </div>
  {#each groups as { level, puzzles } (level)}
    <section class="panel">
      <h2 class="gold">{t(level ? `puzzles.level.${level}` : 'puzzles.list.missedWins')}</h2>
      <ul class="minor">
        {#each puzzles as { id, title, number, state, themes: its } (id)}
          {const Icon = $derived(state === 'clean' ? Star : state === 'solved' && Check)}
          {const about = $derived(commas(its.map((one) => msg(`puzzles.theme.${one}`))))}
          <li>
            <button
              class={state}
              aria-label={t(`puzzles.state.${state}`, { puzzle: title })}
              title={t(`puzzles.state.${state}`, { puzzle: about })}
              onclick={() => go('Puzzle', { puzzleId: id })}
            >
              {#if Icon}<Icon aria-hidden="true" />{:else}{number}{/if}
            </button>
          </li>
        {:else}
          <li class="none soft">{t('puzzles.list.noMissedWins')}</li>
        {/each}
      </ul>
    </section>
  {/each}
{/if}

<style>
  .bar {
    gap: 0.6rem;
  }
  section {
    display: grid;
    grid-template-columns: 6.5em minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    margin-top: 0.5rem;
    padding: 0.6rem 0.9rem;
  }
  h2 {
    font-size: var(--text-md);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1fr));
    gap: 0.25rem;
  }
  .none {
    grid-column: 1 / -1;
  }
  li button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 2.1rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--well);
  }
  li button:hover {
    border-color: var(--gold);
  }
  li .tried {
    border: 1px dashed var(--warning);
  }
  li :is(.solved, .clean) {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
</style>
