<script lang="ts">
  import { resultInWords } from '@shared/text/result-text';
  import { handicapsAt } from '@shared/play/handicap';
  import type { Result } from '@shared/play/table';
  import type { ColorStanding } from '@shared/play/table-view';
  import { dotted, msg, type Phrase } from '@shared/text/phrase';
  import { colorName } from '@shared/text/names';
  import { mana } from '@shared/text/figures';
  import { attempt } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import ColorSymbol from '../cards/ColorSymbol.svelte';
  import { goOnFrom } from '../challenges/next-puzzle';
  import OnwardButton from '../challenges/OnwardButton.svelte';
  import Portrait from '../cards/Portrait.svelte';
  import HandicapNote from '../handicaps/HandicapNote.svelte';
  import ArcaneCircle from '../ui/ArcaneCircle.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Prose from '../ui/Prose.svelte';
  import CardRow from '../board/CardRow.svelte';
  import { useSession } from './session.svelte';

  const { result, onclose }: { result: Result; onclose: () => void } = $props();
  const session = useSession();
  const { view, players, gameId, lesson, puzzle, assisted } = $derived(session.screen);
  const rank = (seat: number): number =>
    result.winners.includes(seat) ? -1 : view.seats[seat].out ? 99 : view.seats[seat].cardsToWin;
  const standings = $derived([...players.keys()].sort((a, b) => rank(a) - rank(b)));
  const setsOf = (seat: number): ColorStanding[] =>
    view.seats[seat].colors.filter(({ complete }) => complete);
  const winningSets = $derived(result.reason === 'sets' ? setsOf(result.winners[0]) : []);
  let starting = $state(false);

  function standingOf(seat: number): Phrase {
    const { poolTotal, out, cardsToWin } = view.seats[seat];
    return dotted([
      assisted.includes(seat) && msg('digital.result.assisted'),
      !out && cardsToWin > 0 && msg('digital.result.short', { count: cardsToWin }),
      out ? msg('digital.result.conceded') : mana(poolTotal),
    ]);
  }

  async function rematch(): Promise<void> {
    starting = true;
    const next = await attempt('digital.rematch', { gameId });
    if (next) await go('Digital', { gameId: next });
    else starting = false;
  }
</script>

<Dialog title={t('digital.result.title', { count: view.round })} {onclose} width="50rem">
  <div class="triumph stack centered">
    <div class="circle"><ArcaneCircle /></div>
    <p class="verdict gold long-words">{say(resultInWords(result, session.names))}</p>
    <div class="sets">
      {#each winningSets as { color, cards, need }, index (color)}
        <div class="set" style:animation-delay="{index * 220}ms">
          <CardRow {view} label={say(colorName(color))} cards={cards.slice(0, need)} />
        </div>
      {/each}
    </div>
  </div>
  {#if lesson}
    <p><Prose text={lesson.text} /></p>
  {:else}
    <ol>
      {#each standings as seat (seat)}
        <li>
          <b class="row long-words"><Portrait {players} {seat} /><bdi>{players[seat].name}</bdi></b>
          <span class="colors flow">
            {#each setsOf(seat) as { color } (color)}
              <span><ColorSymbol {color} /> {say(colorName(color))}</span>
            {/each}
          </span>
          <span class="soft"><Prose text={standingOf(seat)} /></span>
        </li>
      {/each}
    </ol>
    <HandicapNote rules={view.rules} handicaps={handicapsAt(view)} names={session.names} />
  {/if}
  {#snippet footer()}
    <Button look="quiet" onclick={onclose}>{t('digital.result.seeTable')}</Button>
    <Button data-host-only onclick={() => go('Home')}>{t('common.home')}</Button>
    {#if lesson}
      <Button look="primary" onclick={() => go('NewGame')}>{t('digital.result.realGame')}</Button>
    {:else if puzzle}
      <Button look="primary" data-autofocus onclick={() => goOnFrom(puzzle)}>
        {t('digital.result.nextPuzzle')}
      </Button>
    {:else}
      <Button data-host-only onclick={() => go('Replay', { gameId })}>{t('digital.result.replay')}</Button>
      <Button data-host-only onclick={() => go('Review', { gameId })}>{t('digital.result.review')}</Button>
      <OnwardButton {gameId}>
        <Button look="primary" data-host-only disabled={starting} onclick={rematch}>
          {t('digital.result.rematch')}
        </Button>
      </OnwardButton>
    {/if}
  {/snippet}
</Dialog>

<style>
  .triumph {
    position: relative;
    gap: 0.8rem;
    padding: 0.6rem 0 1.2rem;
    overflow: hidden;
  }
  .circle {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 34rem;
    height: 34rem;
    opacity: 0.14;
    translate: -50% -50%;
    animation: wheel 2.4s ease-out;
  }
  .verdict {
    position: relative;
    font: 700 2.5rem / 1.1 var(--font-display);
    animation: rise 700ms ease-out;
  }
  .sets {
    --card-width: 6.4rem;
    display: flex;
    gap: 1.4rem;
    justify-content: center;
  }
  .set {
    flex: 0 1 12rem;
    min-width: 0;
    animation: rise 700ms ease-out backwards;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 21rem) 1fr auto;
    align-items: center;
    gap: 0.8rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }
  li b {
    --portrait: 1.8rem;
  }
  .colors {
    gap: 0 0.8rem;
  }
  :global([data-small]) .verdict {
    font-size: var(--text-xl);
  }
  :global([data-small]) li {
    grid-template-columns: minmax(0, 1fr) auto auto;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.5rem) scale(0.85);
    }
  }
  @keyframes wheel {
    from {
      opacity: 0.7;
      transform: rotate(-70deg) scale(0.3);
    }
  }
</style>
