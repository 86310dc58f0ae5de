<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { handicapsAt } from '@shared/play/handicap';
  import type { Result } from '@shared/play/table';
  import { resultInWords } from '@shared/text/result-text';
  import { colorName } from '@shared/text/names';
  import { attempt } from '../../../app/ipc';
  import { go } from '../../../app/route.svelte';
  import { say, t } from '../../../app/text';
  import ColorSymbol from '../../../cards/ColorSymbol.svelte';
  import HandicapNote from '../../../handicaps/HandicapNote.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import UndoTap from '../../controls/UndoTap.svelte';
  import { useSession } from '../../session.svelte';

  const { result, onclose }: { result: Result; onclose: () => void } = $props();
  const session = useSession();
  const { gameId, names, table, undo } = $derived(session.screen);

  const standings = $derived(
    table.seats
      .map((holdings, seat) => ({ ...holdings, seat, won: result.winners.includes(seat) }))
      .sort(
        (a, b) =>
          Number(b.won) - Number(a.won) ||
          Number(a.out) - Number(b.out) ||
          a.setsToWin - a.sets - (b.setsToWin - b.sets) ||
          a.cardsToWin - b.cardsToWin,
      ),
  );
  const change = $derived(session.offers.followUps.find(({ does }) => does === 'changeWinner'));
  let starting = false;

  async function rematch(): Promise<void> {
    if (starting) return;
    starting = true;
    const next = await attempt('companion.rematch', { gameId });
    if (next) await go('Companion', { gameId: next });
    else starting = false;
  }
</script>

<Sheet title={say(resultInWords(result, names))} width="50rem" {onclose}>
  <ol>
    {#each standings as { seat, won, out, sets, colors, poolTotal } (seat)}
      <li class={{ won }}>
        <span>
          {#if won}<Crown role="img" aria-label={t('companion.standing.winner')} />{/if}
        </span>
        <b class="one-line">{session.nameOf(seat)}</b>
        <span class="sets">
          {#each colors.filter(({ complete }) => complete) as { color } (color)}
            <span role="img" aria-label={say(colorName(color))}><ColorSymbol {color} /></span>
          {/each}
        </span>
        <span class="soft">
          <Prose text={out ? t('referee.result.left') : t('referee.result.held', { sets, poolTotal })} />
        </span>
      </li>
    {/each}
  </ol>
  <HandicapNote rules={table.rules} handicaps={handicapsAt(table)} {names} />
  {#snippet footer()}
    {#if undo && !undo.way}<UndoTap look="quiet" />{/if}
    {#if change}<Tap look="quiet" onclick={() => session.correct(change)}>
        {t('correcting.way.changeWinner')}
      </Tap>{/if}
    <Tap data-host-only hotkey="h" onclick={() => go('Home')}>{t('common.home')}</Tap>
    <Tap data-host-only hotkey="r" onclick={() => go('Replay', { gameId })}>
      {t('referee.result.replay')}
    </Tap>
    <Tap look="primary" data-host-only hotkey="a" onclick={rematch}>{t('referee.result.again')}</Tap>
  {/snippet}
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 0 0.8rem;
    font-size: var(--text-lg);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 0.55rem 0.8rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .won {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--gold-fill) 14%, transparent);
    color: var(--gold);
    font-size: var(--text-xl);
  }
  li > span:not(.soft) {
    display: flex;
    gap: 0.3rem;
  }
  .sets {
    justify-content: end;
  }
  .soft {
    font-size: var(--text-md);
    text-align: right;
  }
</style>
