<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import { untrack } from 'svelte';
  import type { Replay } from '@shared/library/replay';
  import type { ReviewProgress } from '@shared/library/review';
  import { msg } from '@shared/text/phrase';
  import { useShortcuts } from '../app/keys.svelte';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Board from '../board/Board.svelte';
  import CardRow from '../board/CardRow.svelte';
  import { dateInWords } from '../library/time-words';
  import Controls from '../replay/Controls.svelte';
  import { Playback } from '../replay/playback.svelte';
  import ReplayPage from '../replay/ReplayPage.svelte';
  import Button from '../ui/Button.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import { picksOf } from './move-picks';
  import Moments from './Moments.svelte';
  import { Reviewing } from './reviewing.svelte';
  import Assessment from './Assessment.svelte';

  const { replay, progress }: { replay: Replay; progress: ReviewProgress } = $props();
  const playback = untrack(() => new Playback(replay, replay.steps, replay.isOpenBook));
  const reviewing = untrack(() => new Reviewing(playback, progress));
  const { players, gameId } = $derived(replay);
  const { view, hands } = $derived(playback.frame);
  const { seat, review } = $derived(reviewing.progress);
  const picks = $derived(reviewing.shown ? picksOf(reviewing.shown.best) : {});

  useShortcuts({
    title: msg('review.title'),
    shortcuts: [
      {
        keys: ['ArrowUp', 'ArrowDown'],
        label: msg('review.shortcut'),
        run: (key) => reviewing.showNext(key === 'ArrowUp' ? -1 : 1),
        doubles: true,
      },
    ],
  });
</script>

<ReplayPage {playback} title={t('review.title')}>
  {#snippet about()}{dateInWords(replay.startedAt)}{/snippet}
  {#snippet actions()}
    <Button size="small" icon={Film} onclick={() => go('Replay', { gameId })}>{t('review.replay')}</Button>
  {/snippet}
  <Board {view} {players} near={seat} {picks} told={playback.frame} still={playback.leaping}>
    {#snippet prompt()}
      {#if reviewing.shown}<Assessment {reviewing} decision={reviewing.shown} />{/if}
      <div hidden={reviewing.shown !== undefined}><Controls {playback} /></div>
    {/snippet}
    {#snippet side()}<Moments {reviewing} />{/snippet}
    {#snippet bottom()}
      <div class="bottom">
        <div class="hand centered">
          {#if hands?.[seat].length}
            <CardRow
              {view}
              label={t('replay.hands.of', { name: players[seat].name })}
              cards={hands[seat]}
              {picks}
            />
          {:else if hands}
            <p class="soft">{t('review.emptyHand')}</p>
          {/if}
        </div>
        {#if review}<ChanceChart {reviewing} {review} />{/if}
      </div>
    {/snippet}
  </Board>
</ReplayPage>

<style>
  .bottom {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
    gap: 0.7rem;
    height: 100%;
  }
  .hand {
    --card-width: 5.4rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .hand :global(.lit) {
    z-index: 1;
    translate: 0 -0.5rem;
  }
</style>
