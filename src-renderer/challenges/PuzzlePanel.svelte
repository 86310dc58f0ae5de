<!-- @component Beside the zone in a puzzle: the task, then hints one at a time, then the outcome. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PuzzleStatus } from '@shared/challenges/puzzles';
  import { moveInWords } from '@shared/play/digital/move-words';
  import { dotted, list, msg } from '@shared/text/phrase';
  import { useShortcuts } from '../app/keys.svelte';
  import { go } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import { useSession } from '../digital/session.svelte';
  import Button from '../ui/Button.svelte';
  import { goOnFrom } from './next-puzzle';

  const { puzzle }: { puzzle: PuzzleStatus } = $props();
  const session = useSession();
  const level = $derived(puzzle.level !== 'earlier' && puzzle.level);
  const hint = $derived(session.hint === 'thinking' ? null : session.hint);
  const nudges = $derived(hint?.nudges ?? []);
  /** How many hints have been shown at this revision. Asking again shows the next. */
  let told = $state.raw({ revision: -1, hints: 0 });

  $effect.pre(() => {
    if (hint) untrack(more);
  });

  function more(): void {
    const { revision } = session.screen;
    told = { revision, hints: told.revision === revision ? told.hints + 1 : 1 };
  }

  const again = (): Promise<void> => go('Puzzle', { puzzleId: puzzle.id });
  const toList = (): Promise<void> => go('Challenges', { tab: 'puzzles' });
  const next = (): Promise<void> => goOnFrom(puzzle);

  useShortcuts({
    title: msg('puzzles.panel.name'),
    shortcuts: [
      { keys: ['r'], label: msg('puzzles.panel.again'), run: again },
      { keys: ['n'], label: msg('puzzles.next'), run: next },
    ],
  });
</script>

<section class={['panel stack minor', puzzle.outcome]} aria-label={t('puzzles.panel.name')} data-advice>
  <span class="caption">
    {say(dotted([puzzle.title, level && msg(`puzzles.level.${level}`)]))}
  </span>
  {#if puzzle.outcome === 'won'}
    {const themes = $derived(list(puzzle.themes.map((theme) => msg(`puzzles.theme.${theme}`))))}
    <h2 class="gold">{t(puzzle.state === 'clean' ? 'puzzles.panel.unaided' : 'puzzles.panel.solved')}</h2>
    <p class="soft">{t('puzzles.panel.themes', { themes })}</p>
  {:else if puzzle.outcome === 'lost'}
    <h2 class="gold">{t('puzzles.panel.lost')}</h2>
    <p>{t(session.screen.step === 0 ? 'puzzles.panel.askForHint' : 'puzzles.panel.hadWin')}</p>
  {:else if !hint}
    <h2 class="gold">{t('puzzles.panel.task')}</h2>
    <p class="soft">{t('puzzles.panel.rivals')}</p>
  {:else if told.hints <= nudges.length}
    <p class="hint">{say(nudges[told.hints - 1])}</p>
  {:else}
    {const move = $derived(moveInWords(hint.move, session.screen.view, (seat) => session.nameOf(seat)))}
    <p class="hint">{t('puzzles.hint.move', { move })}</p>
    <p class="soft">{say(hint.reason)}</p>
  {/if}
  <div class="flow">
    {#if puzzle.outcome === 'won'}
      <Button size="small" look="primary" key="N" onclick={next}>{t('puzzles.next')}</Button>
    {:else if hint && told.hints <= nudges.length}
      <Button size="small" key="H" onclick={more}>{t('puzzles.panel.more')}</Button>
    {:else if hint}
      <Button size="small" key="Y" onclick={() => session.play(hint.move)}>{t('puzzles.panel.doIt')}</Button>
    {:else}
      <Button size="small" look={puzzle.outcome === 'lost' ? 'primary' : 'plain'} key="R" onclick={again}>
        {t('puzzles.panel.again')}
      </Button>
    {/if}
    <Button size="small" look="quiet" onclick={toList}>{t('puzzles.panel.all')}</Button>
  </div>
</section>

<style>
  section {
    gap: 0.25rem;
    margin-bottom: 0.4rem;
    padding: 0.55rem 0.7rem;
    border-color: var(--gold);
    background: var(--panel-raised);
    line-height: 1.2;
  }
  .won h2 {
    color: var(--good);
  }
  .lost h2 {
    color: var(--warning);
  }
  .hint {
    color: var(--lit);
    font-weight: 700;
  }
  div {
    gap: 0.3rem;
    margin-top: 0.15rem;
  }
</style>
