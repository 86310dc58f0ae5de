<!-- @component The end of a game in either mode: the winner's sets come forward, and then its account is given. -->
<script lang="ts">
  import type { Account } from '@shared/play/account';
  import type { Player } from '@shared/play/players';
  import type { Result, Seat } from '@shared/play/table';
  import type { Phrase } from '@shared/text/phrase';
  import { resultInWords } from '@shared/text/result-text';
  import { say, t } from '../app/text';
  import Portrait from '../cards/Portrait.svelte';
  import ArcaneCircle from '../ui/ArcaneCircle.svelte';
  import Prose from '../ui/Prose.svelte';
  import Finishes from './Finishes.svelte';
  import Highlight from './Highlight.svelte';
  import WinningSets from './WinningSets.svelte';

  interface Props {
    account: Account;
    result: Result;
    players: readonly Player[];
    /** Above the verdict. */
    caption?: string;
    assisted?: readonly Seat[];
    /** It stands in place of the highlights and the rivals. */
    instead?: Phrase;
  }

  const { account, result, players, caption, assisted = [], instead }: Props = $props();
  const { sets, ending, highlights, finishes } = $derived(account);
  const names = $derived(players.map(({ name }) => name));
  let element: HTMLElement;

  function skip(): void {
    for (const animation of element.getAnimations({ subtree: true })) animation.finish();
  }
</script>

<svelte:window onpointerdown={skip} onkeydown={skip} />

<div class={['ending', { grand: sets.length > 0 }]} bind:this={element}>
  <div class="triumph">
    {#if sets.length > 0}
      <div class="glow"></div>
      <div class="circle"><ArcaneCircle /></div>
    {/if}
    <div class="verdict centered">
      {#if caption}<p class="caption">{caption}</p>{/if}
      <div class="flow">
        {#each result.winners as seat (seat)}<Portrait {players} {seat} />{/each}
        <p class="words gold long-words">{say(resultInWords(result, names))}</p>
      </div>
      {#if result.winners.length === 1 && assisted.includes(result.winners[0])}
        <p class="caption">{t('account.assisted')}</p>
      {/if}
    </div>
    {#if sets.length > 0}<WinningSets {sets} />{/if}
    {#if ending}<div class="move"><Highlight highlight={ending} /></div>{/if}
  </div>
  <div class="account">
    {#if instead}
      <p><Prose text={instead} /></p>
    {:else}
      {#if highlights.length > 0}
        <div class="highlights stack">
          {#each highlights as highlight, index (index)}<Highlight {highlight} />{/each}
        </div>
      {/if}
      {#if finishes.some(({ text }) => text)}<Finishes {finishes} {players} {assisted} />{/if}
    {/if}
  </div>
</div>

<style>
  .ending {
    /* When the last card has landed. */
    --landed: 0ms;
    overflow: clip;
  }
  .grand {
    --landed: 1500ms;
  }
  .triumph {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    justify-items: center;
    padding: 0.9rem 0 1rem;
    isolation: isolate;
  }
  .glow,
  .circle {
    position: absolute;
    z-index: -1;
    inset: 0;
  }
  .glow {
    background: radial-gradient(closest-side, var(--gold-fill), transparent);
    opacity: 0.2;
    animation: flare 1400ms calc(var(--landed) - 300ms) ease-out backwards;
  }
  .circle {
    overflow: clip;
    opacity: 0.2;
    mask: linear-gradient(transparent, #000 35% 55%, transparent 90%);
  }
  .circle > :global(svg) {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 46rem;
    height: 46rem;
    translate: -50% -50%;
    animation: wheel 2600ms cubic-bezier(0.1, 0.7, 0.2, 1);
  }
  .verdict {
    --portrait: 3.2rem;
    max-width: calc(100% - 5rem);
    animation: rise 600ms ease-out;
  }
  .verdict .flow {
    align-items: center;
    justify-content: center;
    gap: 0.2rem 0.8rem;
  }
  .verdict :global(svg) {
    border: 0.14rem solid var(--gold);
  }
  .words {
    font: 700 2rem / 1.1 var(--font-display);
  }
  .grand .words {
    font-size: 2.6rem;
  }
  .move {
    max-width: 46em;
    font-size: 1.08em;
    animation: rise 500ms var(--landed) ease-out backwards;
  }
  .account {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem 2rem;
    justify-content: center;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
    animation: rise 500ms calc(var(--landed) + 400ms) ease-out backwards;
  }
  .account:not(:has(:global(*))) {
    display: none;
  }
  .account > :global(*) {
    flex: 1 1 24rem;
    min-width: 0;
    max-width: 40rem;
  }
  .highlights {
    gap: 0.8rem;
    align-content: start;
    font-size: var(--text-sm);
  }
  :global([data-small]) .ending {
    --largest-card: 4.6rem;
  }
  :global([data-small]) .verdict {
    --portrait: 2.4rem;
    .words {
      font-size: 1.7rem;
    }
  }
  :global([data-small]) .move {
    font-size: 1em;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.8rem);
    }
  }
  @keyframes wheel {
    from {
      transform: rotate(-80deg) scale(0.3);
    }
  }
  @keyframes flare {
    0% {
      opacity: 0;
    }
    25% {
      opacity: 0.6;
    }
  }
</style>
