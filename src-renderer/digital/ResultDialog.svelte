<script lang="ts">
  import { handicapsAt } from '@shared/play/handicap';
  import type { Result } from '@shared/play/table';
  import { attempt } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import { goOnFrom } from '../challenges/next-puzzle';
  import OnwardButton from '../challenges/OnwardButton.svelte';
  import Ending from '../ending/Ending.svelte';
  import HandicapNote from '../handicaps/HandicapNote.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useSession } from './session.svelte';

  const { result, onclose }: { result: Result; onclose: () => void } = $props();
  const session = useSession();
  const { view, players, gameId, lesson, puzzle, assisted, account } = $derived(session.screen);
  const title = $derived(t('digital.result.title', { count: view.round }));
  let starting = $state(false);

  async function rematch(): Promise<void> {
    starting = true;
    const next = await attempt('digital.rematch', { gameId });
    if (next) await go('Digital', { gameId: next });
    else starting = false;
  }
</script>

<Dialog {title} {onclose} width="62rem" headless>
  {#if account}
    <!-- A puzzle is a single turn, with no course to tell of. -->
    {const told = $derived(puzzle ? { ...account, highlights: [], finishes: [] } : account)}
    <Ending account={told} {result} {players} {assisted} caption={title} instead={lesson?.text} />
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
