<script lang="ts">
  import { untrack } from 'svelte';
  import type { Replay } from '@shared/library/replay';
  import { botTitle } from '@shared/play/characters';
  import { BOT_LEVELS, MAX_NAME_SIZE } from '@shared/play/players';
  import type { Refusal } from '@shared/data/refusal';
  import { Draft } from '../app/drafts.svelte';
  import { ask } from '../app/ipc';
  import { openGame } from '../app/route.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  const { replay, step, onclose }: { replay: Replay; step: number; onclose: () => void } = $props();
  const seats = untrack(() => new Draft(`play on from ${replay.gameId}`, replay.players, { lapses: true }));
  const players = seats.value;
  let refusal = $state.raw<Refusal | null>(null);
  let starting = false;

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    const reply = await ask('replay.playOn', { gameId: replay.gameId, step, players });
    starting = reply.ok;
    if (!reply.ok) return void (refusal = reply.refusal);
    seats.settle();
    await openGame('digital', reply.value);
  }

  function cancel(): void {
    seats.settle();
    onclose();
  }
</script>

<Dialog title={t('replay.playOn.title', { step })} {onclose}>
  <div class="stack">
    <p class="soft">{t('replay.playOn.about')}</p>
    {#each players as player, seat (seat)}
      <p class="seat stack">
        <input
          dir="auto"
          aria-label={t('replay.playOn.name', { seat: seat + 1 })}
          maxlength={MAX_NAME_SIZE}
          bind:value={player.name}
        />
        <select aria-label={t('replay.playOn.who', { seat: seat + 1 })} bind:value={player.bot}>
          <option value={null}>{t('replay.playOn.person')}</option>
          {#each BOT_LEVELS as level (level)}
            <option value={level}>{t('replay.playOn.bot', { level: botTitle(level) })}</option>
          {/each}
        </select>
      </p>
    {/each}
    {#if refusal}<Notice {...refusal} />{/if}
  </div>
  {#snippet footer()}
    <Button onclick={cancel}>{t('common.cancel')}</Button>
    <Button look="primary" data-autofocus onclick={start}>{t('replay.playOn.start')}</Button>
  {/snippet}
</Dialog>

<style>
  .seat {
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
