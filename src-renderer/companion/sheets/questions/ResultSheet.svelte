<script lang="ts">
  import { handicapsAt } from '@shared/play/handicap';
  import type { Result } from '@shared/play/table';
  import { resultInWords } from '@shared/text/result-text';
  import { attempt } from '../../../app/ipc';
  import { go } from '../../../app/route.svelte';
  import { say, t } from '../../../app/text';
  import Ending from '../../../ending/Ending.svelte';
  import HandicapNote from '../../../handicaps/HandicapNote.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import UndoTap from '../../controls/UndoTap.svelte';
  import { useSession } from '../../session.svelte';

  const { result, onclose }: { result: Result; onclose: () => void } = $props();
  const session = useSession();
  const { gameId, names, account, table, undo } = $derived(session.screen);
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

<Sheet title={say(resultInWords(result, names))} width="62rem" headless {onclose}>
  {#if account}<Ending {account} {result} players={names.map((name) => ({ name, bot: null }))} />{/if}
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
