<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Play from '@lucide/svelte/icons/play';
  import SearchCheck from '@lucide/svelte/icons/search-check';
  import { handicapsAt } from '@shared/play/handicap';
  import { untrack } from 'svelte';
  import type { Replay } from '@shared/library/replay';
  import { go, openGame } from '../app/route.svelte';
  import { t } from '../app/text';
  import HandicapTag from '../handicaps/HandicapTag.svelte';
  import PlayedWith from '../house-rules/PlayedWith.svelte';
  import { RulesNames } from '../house-rules/presets.svelte';
  import { dateInWords } from '../library/time-words';
  import Board from '../board/Board.svelte';
  import Story from '../board/Story.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Controls from './Controls.svelte';
  import CourseChart from './CourseChart.svelte';
  import Hands from './Hands.svelte';
  import { Playback } from './playback.svelte';
  import PlayOnDialog from './PlayOnDialog.svelte';
  import ReplayPage from './ReplayPage.svelte';
  import TurningPoints from './TurningPoints.svelte';

  const { replay }: { replay: Replay } = $props();
  const LINES_IN_SIGHT = 12;
  const playback = untrack(() => new Playback(replay));
  const { players, result, mode, gameId, deck } = $derived(replay);
  const { view, hands, story } = $derived(playback.frame);
  const rulesNames = new RulesNames();
  const near = $derived([...players.keys()].find((seat) => !players[seat].bot) ?? 0);
  let tab = $state<'story' | 'turningPoints'>('story');
  let enlarged = $state(false);
  let playingOn = $state(false);

  function offerPlayOn(): void {
    playback.playing = false;
    playingOn = true;
  }
</script>

<ReplayPage {playback} title={t('replay.title')}>
  {#snippet about()}
    {const rulesName = $derived(rulesNames.of(view.rules, replay.presetName))}
    {t('replay.gameOf', { mode, date: dateInWords(replay.startedAt) })} ·
    <PlayedWith deckName={deck?.name ?? null} rules={view.rules} {rulesName} />
    <HandicapTag
      rules={view.rules}
      handicaps={handicapsAt(view)}
      names={replay.players.map(({ name }) => name)}
    />
  {/snippet}
  {#snippet actions()}
    {#if replay.isOpenBook}
      <Button size="small" icon={SearchCheck} onclick={() => go('Review', { gameId })}>
        {t('replay.review')}
      </Button>
      <Button size="small" icon={Eye} key="H" aria-pressed={!!hands} onclick={() => playback.toggleHands()}>
        {t('replay.showHands')}
      </Button>
      <Button size="small" icon={GitBranch} disabled={view.result !== null} onclick={offerPlayOn}>
        {t('replay.playOnHere')}
      </Button>
    {:else}
      <Button size="small" icon={Play} onclick={() => openGame(mode, gameId)}>
        {t(result ? 'replay.openTable' : 'replay.resume')}
      </Button>
    {/if}
  {/snippet}
  <Board
    {view}
    {hands}
    {players}
    {near}
    told={playback.frame}
    still={playback.leaping}
    beatMs={playback.beatMs}
  >
    {#snippet prompt()}
      {#if hands}<Hands {view} {hands} {players} />{/if}
      <Controls {playback} />
    {/snippet}
    {#snippet side()}
      <div class="side">
        {#each ['story', 'turningPoints'] as const as name (name)}
          <Button size="small" aria-pressed={tab === name} onclick={() => (tab = name)}>
            {t(`replay.tab.${name}`)}
          </Button>
        {/each}
        <div>
          {#if tab === 'story'}
            <Story lines={story.slice(playback.leaping ? -LINES_IN_SIGHT : 0)} still={playback.leaping} />
          {:else}
            <TurningPoints {playback} />
          {/if}
        </div>
      </div>
    {/snippet}
    {#snippet bottom()}<CourseChart {playback} onenlarge={() => (enlarged = true)} />{/snippet}
  </Board>
</ReplayPage>

{#if enlarged}
  <Dialog
    title={t('replay.chart.title')}
    width="76rem"
    height="{Math.min(42, 9 + players.length * 8)}rem"
    onclose={() => (enlarged = false)}
  >
    <CourseChart {playback} />
  </Dialog>
{/if}
{#if playingOn}<PlayOnDialog {replay} step={playback.step} onclose={() => (playingOn = false)} />{/if}

<style>
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / auto auto;
    gap: 0.3rem;
    height: 100%;
  }
  .side > div {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
