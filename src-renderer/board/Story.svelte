<!-- @component The running narration. New lines are announced to screen readers, unless it is `silent`. -->
<script lang="ts">
  import { isSame } from '@shared/data/changes';
  import type { StoryLine } from '@shared/text/story/telling';
  import type { Seat } from '@shared/play/table';
  import { t } from '../app/text';
  import Prose from '../ui/Prose.svelte';

  interface Props {
    lines: readonly StoryLine[];
    /** Lines about what was done to this seat are marked. */
    viewer?: Seat | null;
    /** Shows the lines before these. */
    onearlier?: () => void;
    silent?: boolean;
    /** Lines are rewritten where they stand, which is quicker when all of them change. */
    still?: boolean;
  }

  const { lines, viewer = null, onearlier, silent = false, still = false }: Props = $props();
  const isCut = $derived((lines.at(0)?.step ?? 0) > 1);

  let known = new Map<string, { key: string; line: StoryLine }>();

  /** A line that has not changed stays the same object, so that a move redraws only its own lines. */
  const keyed = $derived.by(() => {
    let first = 0;
    const entries = lines.map((line, index) => {
      if (line.step !== lines[first].step) first = index;
      const key = still ? String(index) : `${line.step}.${index - first}`;
      const before = known.get(key);
      return !still && before && isSame(before.line.text, line.text) ? before : { key, line };
    });
    known = new Map(entries.map((entry) => [entry.key, entry]));
    return entries;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="story panel minor"
  role="log"
  aria-live={silent || still ? 'off' : 'polite'}
  aria-label={t('board.story.label')}
  tabindex="0"
>
  <div>
    {#if isCut}
      <p class="quiet" aria-live="off">
        {t('board.story.cut')}
        {#if onearlier}<button data-host-only onclick={onearlier}>{t('board.story.readAll')}</button>{/if}
      </p>
    {/if}
    {#each keyed as { line, key } (key)}
      <p class={[line.tone, { mine: viewer !== null && line.affects.includes(viewer) }]}>
        <Prose text={line.text} />
      </p>
    {/each}
  </div>
</div>

<style>
  /* A reversed column stays scrolled to the newest line by itself. */
  .story {
    display: flex;
    flex-direction: column-reverse;
    height: 100%;
    padding: 0.4rem 0.6rem;
    overflow: hidden auto;
    contain: strict;
    line-height: 1.2;
    user-select: text;
  }
  p {
    padding: 0.1rem 0;
    overflow-wrap: anywhere;
  }
  button {
    color: var(--ink);
    text-decoration: underline;
  }
  .turn {
    margin-top: 0.4rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
    color: var(--gold);
    font-weight: 700;
  }
  .quiet {
    color: var(--ink-soft);
  }
  .attack {
    color: var(--warning);
  }
  .set,
  .end {
    color: var(--good);
    font-weight: 700;
  }
  .cataclysm {
    color: var(--danger);
    font-weight: 700;
  }
  .mine {
    margin-left: -0.4rem;
    padding-left: 0.25rem;
    border-left: 0.15rem solid var(--danger);
  }
</style>
