<!-- @component One decision: what was played, what was better and why, and the way to play it again. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { moveInWords } from '@shared/play/digital/move-words';
  import type { Move } from '@shared/play/digital/moves';
  import { missedWinId, type Moment } from '@shared/library/review';
  import type { Player } from '@shared/play/players';
  import { cardName } from '@shared/text/names';
  import { msg } from '@shared/text/phrase';
  import { attempt } from '../app/ipc';
  import { go, openGame } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import { percent } from '../players/share';
  import Button from '../ui/Button.svelte';
  import Prose from '../ui/Prose.svelte';
  import GradeMark from './GradeMark.svelte';
  import type { Reviewing } from './reviewing.svelte';

  const { reviewing, decision }: { reviewing: Reviewing; decision: Moment } = $props();
  const { step, round, grade, played, best, chance, loss, lead, why, missedWin } = $derived(decision);
  const { seat } = $derived(reviewing.progress);
  const { gameId, players } = $derived(reviewing.playback.replay);
  const { view } = $derived(reviewing.playback.frame);
  const when = $derived.by(() => {
    const task = 'tasks' in view ? view.tasks.at(-1) : undefined;
    if (task?.type === 'pay') return msg('review.verdict.owing', { round, amount: task.amount });
    if (task?.type === 'defend') return msg('review.verdict.attacked', { round, power: task.power });
    return msg('common.round', { round });
  });
  let starting = false;

  /** Two captures may differ only in their payment, so then it is named. */
  function words(made: Move): string {
    const move = moveInWords(made, view, (its) => players[its].name);
    if (made.type !== 'capture' || played.type !== 'capture' || best.type !== 'capture') return say(move);
    const cards = (made.pay ?? []).map((card) => say(cardName(view.cards[card]))).join(' + ');
    return t(cards ? 'review.verdict.paying' : 'review.verdict.payingNothing', { move, cards });
  }

  async function tryAgain(): Promise<void> {
    if (starting) return;
    if (missedWin && !players[seat].bot) return go('Puzzle', { puzzleId: missedWinId(gameId, step) });
    starting = true;
    // A person takes this seat, and bots take all the others.
    const seated = players.map((player, its): Player =>
      its === seat ? { name: player.name, bot: null } : { ...player, bot: player.bot ?? 'adept' },
    );
    const started = await attempt('replay.playOn', { gameId, step: step - 1, players: seated });
    if (started) await openGame('digital', started);
    starting = false;
  }
</script>

<section class="panel" aria-label={t('review.verdict.name')}>
  <h2 class="row">
    <GradeMark {grade} />
    {t(`review.grade.${missedWin ? 'missedWin' : grade}`)}
    <span class="soft"><Prose text={when} /></span>
  </h2>
  <Button size="small" look="primary" icon={RotateCcw} onclick={tryAgain}>
    {t('review.verdict.tryAgain')}
  </Button>
  <dl class="minor">
    <dt class="caption">{t('review.verdict.played')}</dt>
    <dd>
      {words(played)}
      <span class="soft">· {t('review.verdict.toWin', { chance: percent(chance - loss) })}</span>
    </dd>
    {#if loss > 0}
      <dt class="caption">{t('review.verdict.better')}</dt>
      <dd><b>{words(best)}</b> <span class="soft">· {percent(chance)}</span></dd>
    {:else}
      <dt class="caption">{t('review.verdict.nextBest')}</dt>
      <dd class="soft">{percent(Math.max(0, chance - lead))}</dd>
    {/if}
    <dt class="caption">{t('review.verdict.why')}</dt>
    <dd><Prose text={why} /></dd>
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.1rem 0.6rem;
    align-items: center;
    margin-top: 0.4rem;
    padding: 0.35rem 0.5rem 0.45rem 0.8rem;
    border-color: var(--line-strong);
    background: var(--panel-raised);
    line-height: 1.2;
  }
  h2 {
    gap: 0.45em;
    font-size: var(--text-md);
  }
  h2 span {
    font: var(--text-sm) var(--font-body);
    font-variant-numeric: lining-nums;
  }
  dl {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.1rem 0.7rem;
    align-items: baseline;
  }
  b {
    color: var(--lit);
  }
</style>
