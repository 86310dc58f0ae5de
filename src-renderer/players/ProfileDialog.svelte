<!-- @component Renames a player, or merges them into another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayerProfile } from '@shared/library/statistics';
  import { MAX_NAME_SIZE } from '@shared/play/players';
  import type { Refusal } from '@shared/data/refusal';
  import { Draft } from '../app/drafts.svelte';
  import { ask } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    task: 'rename' | 'merge';
    player: PlayerProfile;
    others: PlayerProfile[];
    /** With the profile that now holds their games. */
    ondone: (id: string) => void;
    onclose: () => void;
  }

  const { task, player, others, ondone, onclose }: Props = $props();
  const form = $props.id();
  const name = untrack(() => new Draft(`name of ${player.id}`, player.name, { lapses: true }));
  let intoId = $state('');
  let refusal = $state.raw<Refusal | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const playerId = player.id;
    const reply = await (task === 'rename'
      ? ask('players.rename', { playerId, name: name.value })
      : ask('players.merge', { playerId, intoId }));
    if (reply.ok) name.settle();
    if (reply.ok) ondone(intoId || playerId);
    else refusal = reply.refusal;
  }
</script>

<Dialog title={t(`players.${task}.title`, { name: player.name })} {onclose}>
  <form id={form} onsubmit={submit} oninput={() => (refusal = null)}>
    {#if task === 'rename'}
      <label>
        <span class="caption">{t('players.rename.name')}</span>
        <input
          dir="auto"
          maxlength={MAX_NAME_SIZE}
          data-autofocus
          bind:value={name.value}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <p class="soft">{t('players.rename.about')}</p>
    {:else}
      <label>
        <span class="caption">{t('players.merge.into')}</span>
        <select data-autofocus bind:value={intoId}>
          <option value="" disabled>{t('players.merge.choose')}</option>
          {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
        </select>
      </label>
      <p class="soft">{t('players.merge.about', { name: player.name })}</p>
    {/if}
    {#if refusal}<Notice {...refusal} />{/if}
  </form>
  {#snippet footer()}
    <Button onclick={() => (name.settle(), onclose())}>{t('common.cancel')}</Button>
    <Button look="primary" type="submit" {form} disabled={task === 'merge' && !intoId}>
      {t(`players.${task}.submit`)}
    </Button>
  {/snippet}
</Dialog>

<style>
  form,
  label {
    display: grid;
    gap: 0.7rem;
  }
  label {
    gap: 0.2rem;
  }
</style>
