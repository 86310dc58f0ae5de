<!-- @component A correction before it is confirmed: first each later entry that no longer fits, then what will differ. -->
<script lang="ts">
  import type { DraftView, Quoted, Review } from '@shared/play/companion/draft';
  import { say, t } from '../../app/text';
  import Notice from '../../ui/Notice.svelte';
  import Prose from '../../ui/Prose.svelte';
  import Key from '../controls/Key.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Tap from '../controls/Tap.svelte';
  import { useSession } from '../session.svelte';
  import { answerInWords, differenceInWords, misfitInWords } from './words';

  const { draft, review }: { draft: DraftView; review: Review } = $props();
  const session = useSession();
  const { question, questions, differences, warnings, moreWarnings } = $derived(review);

  const isRepeat = $derived(question?.misfit.type === 'repeat');
  const stage = $derived(isRepeat ? 'repeat' : question ? 'misfit' : 'confirm');

  const when = ({ round }: Quoted): string =>
    round === null ? t('correcting.review.later') : t('correcting.review.inRound', { round });
</script>

<Sheet title={t(`correcting.review.${stage}`)} width="48rem" onclose={() => session.actOnDraft('enterMore')}>
  <div class="change" role="group" aria-label={t('correcting.review.change')}>
    {#each draft.removed as text, index (index)}
      <p class="soft">
        <span class="for-readers">{t('correcting.review.struck')}</span> <s><Prose {text} /></s>
      </p>
    {/each}
    {#each draft.added as text, index (index)}<p><b><Prose {text} /></b></p>{/each}
  </div>
  {#if question}
    {#key `${draft.version} ${question.entry}`}
      <div class="part" role="alert">
        {#if !isRepeat}
          <h3 class="caption">
            {t('correcting.review.progress', { when: when(question), more: questions - 1 })}
          </h3>
        {/if}
        <p class="lead"><b><Prose text={question.text} /></b></p>
        <p><Prose text={misfitInWords(session.names, question.misfit)} /> {t('correcting.review.ask')}</p>
      </div>
      <div class="keys" style:--columns="3" role="group" aria-label={t('correcting.review.answers')}>
        {#each question.answers as offered, index (index)}
          <Key
            {...answerInWords(session.names, question.misfit, offered)}
            hotkey={String(index + 1)}
            onclick={() => session.actOnDraft({ entry: question.entry, answer: offered.answer })}
          />
        {/each}
      </div>
      {#if question.answers.length < 2 && !session.offers.forEveryone}<p class="soft">
          {t('correcting.review.notYours')}
        </p>{/if}
    {/key}
  {:else}
    <div class="part" role="group" aria-label={t('correcting.review.now')}>
      <h3 class="caption">{t('correcting.review.now')}</h3>
      {#each differences as difference, index (index)}
        {const [what, change] = $derived(differenceInWords(session.names, difference))}
        <p class="difference"><b>{say(what)}</b> <span><Prose text={change} /></span></p>
      {:else}
        <p>{t('correcting.review.noChange')}</p>
      {/each}
    </div>
    {#if warnings.length > 0}
      <div class="part" role="group" aria-label={t('correcting.review.warnings')}>
        <h3 class="caption">{t('correcting.review.wouldSay')}</h3>
        {#each warnings as warning, index (index)}
          <p><Prose text={t('correcting.review.warned', { when: when(warning), entry: warning.text })} /></p>
          <Notice {...warning.why} />
        {/each}
        {#if moreWarnings > 0}<p class="soft">
            {t('correcting.review.moreWarnings', { count: moreWarnings })}
          </p>{/if}
      </div>
    {/if}
  {/if}
  {#snippet footer()}
    <Tap look="quiet" onclick={() => session.travel('undo')}>{t('common.back')}</Tap>
    <Tap onclick={() => session.actOnDraft('cancel')}>{t('correcting.review.cancel')}</Tap>
    {#if !question}
      <Tap hotkey="m" onclick={() => session.actOnDraft('enterMore')}>{t('correcting.review.enterMore')}</Tap>
      <Tap look="primary" key="Enter" data-autofocus onclick={() => session.actOnDraft('confirm')}>
        {t('correcting.review.accept')}
      </Tap>
    {/if}
  {/snippet}
</Sheet>

<style>
  .change {
    padding: 0.5rem 0.8rem;
    border-left: 0.25rem solid var(--gold);
    border-radius: var(--radius-sm);
    background: var(--well);
  }
  .difference {
    display: grid;
    grid-template-columns: min(11rem, 40%) minmax(0, 1fr);
    gap: 0.6rem;
  }
</style>
