<!-- @component Whose game is judged, how far that has got, and the decisions that mattered. -->
<script lang="ts">
  import { moveInWords } from '@shared/play/digital/move-words';
  import { signed } from '@shared/text/figures';
  import { msg } from '@shared/text/phrase';
  import { say, t } from '../app/text';
  import Jump from '../replay/Jump.svelte';
  import Button from '../ui/Button.svelte';
  import Rich from '../ui/Rich.svelte';
  import GradeMark from './GradeMark.svelte';
  import type { Reviewing } from './reviewing.svelte';

  const { reviewing }: { reviewing: Reviewing } = $props();
  const { status, review, seat, moments } = $derived(reviewing.progress);
  const { players } = $derived(reviewing.playback.replay);
  const decisions = $derived(review?.decisions ?? []);
  const judged = $derived(decisions.length);
  const lost = $derived(decisions.reduce((sum, { loss }) => sum + loss, 0));
  const good = $derived(decisions.filter(({ grade }) => grade === 'good').length);
  const nameOf = (its: number): string => players[its].name;
</script>

<section class="panel minor" aria-label={t('review.decisions.name')}>
  <select aria-label={t('review.decisions.whose')} bind:value={() => seat, (its) => reviewing.start(its)}>
    {#each players as { name }, its (its)}
      <option value={its}>{t('review.decisions.of', { name })}</option>
    {/each}
  </select>
  {#if status === 'done' && review}
    <p class="row" role="status" title={t('review.decisions.aboutPoints')}>
      <span>{t('review.decisions.good', { good, total: judged })}</span>
      <span><Rich message={msg('review.decisions.play', { points: signed(-100 * lost) })} /></span>
      <span>
        <Rich message={msg('review.decisions.luck', { points: signed(100 * review.luck[seat]) })} />
      </span>
    </p>
  {:else}
    <div class="progress row">
      {#if status === 'failed'}
        <span role="status">{t('review.decisions.failed')}</span>
      {:else}
        <progress aria-label={t('review.decisions.progress')} max={review?.total ?? 1} value={judged}
        ></progress>
      {/if}
      {#if status === 'running'}
        <Button size="small" onclick={() => reviewing.stop()}>{t('review.decisions.stop')}</Button>
      {:else}
        <Button size="small" onclick={() => reviewing.start(seat)}>{t('review.decisions.goOn')}</Button>
      {/if}
    </div>
  {/if}
  <ul>
    {#each moments as decision (decision.step)}
      {const { step, grade, round, played, loss } = $derived(decision)}
      <Jump isCurrent={step === reviewing.shown?.step} onclick={() => reviewing.show(decision)}>
        <GradeMark {grade} />
        <span class="for-readers">{t('review.decisions.graded', { round, grade })}</span>
        <span class="one-line">{say(moveInWords(played, reviewing.playback.frame.view, nameOf))}</span>
        {#if loss > 0}<span class="soft">{signed(-100 * loss)}</span>{/if}
      </Jump>
    {:else}
      <li class="soft">
        {status === 'done'
          ? t(judged > 0 ? 'review.decisions.noFaults' : 'review.decisions.none')
          : t('review.decisions.soFar', { judged, total: review?.total ?? 0 })}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    height: 100%;
    padding: 0.4rem;
    line-height: 1.15;
  }
  select {
    padding-block: 0.25rem;
  }
  p,
  .progress {
    gap: 0.45rem;
    justify-content: space-between;
    padding-inline: 0.3rem;
  }
  p {
    flex-wrap: wrap;
  }
  progress {
    flex: 1;
    accent-color: var(--gold-fill);
  }
  ul {
    overflow: auto;
  }
  li.soft {
    padding: 0.3rem;
  }
</style>
