<!-- @component What went in and out of one pool or one color, latest first. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import type { Seat } from '@shared/play/table';
  import { mana } from '@shared/text/figures';
  import { cardName, colorName } from '@shared/text/names';
  import { attempt } from '../../../app/ipc';
  import { say, t } from '../../../app/text';
  import Prose from '../../../ui/Prose.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';
  import ArrangeSheet from './ArrangeSheet.svelte';
  import HistorySheet from './HistorySheet.svelte';
  import WildSheet from '../plays/WildSheet.svelte';

  const { seat, color }: { seat: Seat; color: Color | null } = $props();
  const session = useSession();
  const { gameId, table } = session.screen;
  const hasWild = $derived(
    table.seats[seat].colors.some((standing) => standing.color === color && standing.wilds > 0),
  );

  const who = $derived(session.names[seat]);
  const signed = (sign: string, cards: Card[]): string =>
    cards.map((card) => `${sign}${color ? say(cardName(card)) : mana(card.value)}`).join(' ');
</script>

<Sheet
  {seat}
  title={color ? t('story.place.color', { who, color: colorName(color) }) : t('story.place.pool', { who })}
  width="50rem"
  footer={table.result || !session.mayEnterFor(seat) ? undefined : footer}
>
  {#if table.seats[seat].colors.length > 0}
    <div class="row" role="group" aria-label={t('companionMenu.history.which')}>
      {#each [null, ...table.seats[seat].colors.map((held) => held.color)] as other (other)}
        <Tap
          aria-pressed={other === color}
          onclick={() => session.open(HistorySheet, { seat, color: other })}
        >
          {other ? say(colorName(other)) : t('companionMenu.history.pool')}
        </Tap>
      {/each}
    </div>
  {/if}
  {#await attempt('companion.history', { gameId, seat, color }) then lines}
    {#if lines?.length}
      <table>
        <thead class="caption">
          <tr>
            {#if session.isReferee}<th>{t('companionMenu.round')}</th>{/if}<th>
              {t('companionMenu.history.what')}
            </th><th>{t('companionMenu.history.change')}</th><th>{t('companionMenu.history.total')}</th>
          </tr>
        </thead>
        <tbody>
          {#each lines.toReversed() as { step, round, text, gained, lost, total } (step)}
            <tr>
              {#if session.isReferee}<td class="soft">{round}</td>{/if}
              <td><Prose {text} /></td>
              <td>
                <b class="out"><Prose text={signed('−', lost)} /></b>
                <b class="in"><Prose text={signed('+', gained)} /></b>
              </td>
              <td><b><Prose text={color ? `${total}/${table.setSizes[color]}` : mana(total)} /></b></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="lead">{t('companionMenu.history.empty')}</p>
    {/if}
  {/await}
</Sheet>

{#snippet footer()}
  {#if color && hasWild}<Tap hotkey="m" onclick={() => session.open(WildSheet, { seat, from: color })}>
      {t('companion.move.moveWild')}
    </Tap>{/if}
  <Tap hotkey="k" onclick={() => session.open(ArrangeSheet, { seat, adding: color ? 'collection' : 'pool' })}>
    {t('companionMenu.correctIt')}
  </Tap>
{/snippet}

<style>
  table {
    border-collapse: collapse;
    font-size: var(--text-lg);
  }
  th,
  td {
    padding: 0.35rem 0.6rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  th,
  td:last-child {
    white-space: nowrap;
  }
  .in {
    color: var(--good);
  }
  .out {
    color: var(--danger);
  }
  b {
    overflow-wrap: normal;
  }
</style>
