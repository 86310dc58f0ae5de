<!-- @component Tells screen readers what has happened, as one plain text. Given several at once, Orca changes their order. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { StoryLine } from '@shared/text/story/telling';
  import { msg, sentences, type Phrase } from '@shared/text/phrase';
  import { aloud } from '../ui/aloud';

  const { lines, step }: { lines: readonly StoryLine[]; step: number } = $props();
  /** Waits for the focus to move first, since that silences Orca. It is shorter than the briskest pause. */
  const GATHER_MS = 250;
  /** A rush of steps changes the whole table, and Orca hears nothing until it has caught up with that. */
  const AFTER_RUSH_MS = 1500;
  /** The steps `after` one, `through` another. Their words are not kept, since the next viewer may not hear them. */
  let news = $state.raw(untrack(() => ({ after: step, through: step })));

  $effect(() => {
    const next = { after: untrack(() => news.through), through: step };
    if (next.after === next.through) return;
    const timer = setTimeout(() => (news = next), step - next.after > 1 ? AFTER_RUSH_MS : GATHER_MS);
    return () => clearTimeout(timer);
  });

  function wordsFor({ after, through }: typeof news): Phrase {
    if (through < after) return msg('digital.undone');
    const told = lines.filter((line) => line.step > after && line.step <= through);
    return sentences(
      told.map(({ text }) => (text.key === 'story.turn' ? { ...text, key: 'digital.turnAloud' } : text)),
    );
  }
</script>

<div class="for-readers" aria-live="polite" aria-relevant="additions">
  {#each [news] as told (told)}<p>{aloud(wordsFor(told))}</p>{/each}
</div>
