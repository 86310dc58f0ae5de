<!-- @component The column beside the zone: the story, under a hint or the tutorial's lesson. -->
<script lang="ts">
  import { moveInWords } from '@shared/play/digital/move-words';
  import PuzzlePanel from '../challenges/PuzzlePanel.svelte';
  import type { StoryLine } from '@shared/text/story/telling';
  import { attempt } from '../app/ipc';
  import { say, t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Prose from '../ui/Prose.svelte';
  import { peek } from '../board/peek.svelte';
  import Remedies from './Remedies.svelte';
  import { useSession } from './session.svelte';
  import Story from '../board/Story.svelte';

  const session = useSession();
  const { view, story, lesson, puzzle } = $derived(session.screen);
  const hint = $derived(session.hint);
  const stopped = $derived(session.threats.find(({ seat }) => seat === session.stopping));
  const rival = $derived(session.isPlaying && !hint ? stopped?.seat : undefined);
  let whole = $state.raw<StoryLine[]>();

  async function readAll(): Promise<void> {
    whole = await attempt('digital.story', { gameId: session.screen.gameId });
  }

  // The whole story tells what the viewer drew, so it closes when the screen changes hands.
  const viewer = $derived(session.seatView?.seat);
  $effect(() => {
    void viewer;
    whole = undefined;
  });

  $effect(() => {
    if (hint) peek.at = null;
  });
</script>

<div class="side flex-column">
  <div aria-live="polite" class={{ lesson: lesson && !hint, remedies: rival !== undefined }}>
    {#if lesson && !hint}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="panel" aria-label={t('tutorial.lesson')} data-advice tabindex="0">
        <span class="caption">{t('tutorial.progress', { number: lesson.number, of: lesson.of })}</span>
        <h2 class="gold">{say(lesson.title)}</h2>
        <p><Prose text={lesson.text} /></p>
        <p class="task"><Prose text={lesson.task} /></p>
      </section>
    {:else if puzzle}
      <PuzzlePanel {puzzle} />
    {:else if rival !== undefined}
      <section class="panel" aria-label={t('aids.remedies.ask')} data-advice><Remedies {rival} /></section>
    {:else if hint === 'thinking'}
      <section class="panel" aria-label={t('digital.hint.label')} data-advice>
        <p class="soft">{t('digital.hint.thinking')}</p>
      </section>
    {:else if hint}
      {const move = $derived(moveInWords(hint.move, view, (seat) => session.nameOf(seat)))}
      <section class="panel" aria-label={t('digital.hint.label')} data-advice>
        <p class="task">{t('digital.hint.move', { move })}</p>
        <p><Prose text={hint.reason} /></p>
        <div class="buttons">
          <Button size="small" key="Y" onclick={() => session.play(hint.move)}>
            {t('digital.hint.take')}
          </Button>
          <Button size="small" look="quiet" onclick={() => (session.hint = null)}>
            {t('digital.hint.decline')}
          </Button>
        </div>
      </section>
    {/if}
  </div>
  <div class={lesson || rival !== undefined ? 'for-readers' : 'story'}>
    <Story lines={story} {viewer} silent onearlier={lesson ? undefined : readAll} />
  </div>
</div>
{#if whole}
  <Dialog title={t('digital.wholeStory')} width="40rem" height="42rem" onclose={() => (whole = undefined)}>
    <Story lines={whole} {viewer} />
  </Dialog>
{/if}

<style>
  .side {
    position: relative;
    height: 100%;
  }
  .story,
  .lesson {
    flex: 1;
    min-height: 0;
  }
  section {
    display: grid;
    gap: 0.3rem;
    align-content: start;
    margin-bottom: 0.4rem;
    padding: 0.6rem 0.75rem;
    border-color: var(--lit);
    background: var(--panel-raised);
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  .remedies {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .remedies section {
    grid-template-columns: minmax(0, 1fr);
    overflow: auto;
  }
  .lesson {
    container-type: size;
  }
  /* A lesson is read whole, so in a small window its type shrinks to fit. */
  .lesson section {
    height: 100%;
    overflow: auto;
    font-size: clamp(12px, 6.2cqh, var(--text-md) * 0.95);
  }
  .lesson .caption {
    font-size: max(12px, 0.8em);
  }
  h2 {
    font-size: 1.05em;
  }
  .task {
    color: var(--lit);
    font-weight: 700;
  }
  .buttons {
    display: flex;
    gap: 0.3rem;
  }
</style>
