<!-- @component Shows whose challenges these are, and lets another player be chosen. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { PlayerProfile } from '@shared/library/statistics';
  import { MAX_NAME_SIZE } from '@shared/play/players';
  import type { Refusal } from '@shared/data/refusal';
  import { ask, attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  const { name, onchosen }: { name: string; onchosen: () => void } = $props();
  /** Null while the dialog is closed. */
  let known = $state.raw<PlayerProfile[] | null>(null);
  let typed = $state('');
  let refusal = $state.raw<Refusal | null>(null);

  async function open(): Promise<void> {
    typed = '';
    refusal = null;
    known = (await attempt('players.list', null)) ?? [];
  }

  async function choose(chosen: string): Promise<void> {
    const reply = await ask('challenges.choosePlayer', { name: chosen });
    if (!reply.ok) return void (refusal = reply.refusal);
    known = null;
    onchosen();
  }
</script>

<Button size="touch" icon={UserRound} aria-haspopup="dialog" onclick={open}>
  <span class="one-line">{t('challenges.player.current', { name })}</span>
</Button>

{#if known}
  <Dialog title={t('challenges.player.title')} onclose={() => (known = null)}>
    <div class="choice stack">
      <p class="soft">{t('challenges.player.about')}</p>
      {#if known.length > 0}
        <div class="known flow">
          {#each known as player (player.id)}
            <Button aria-pressed={player.name === name} onclick={() => choose(player.name)}>
              <bdi>{player.name}</bdi>
            </Button>
          {/each}
        </div>
      {/if}
      <form class="flow" onsubmit={(event) => (event.preventDefault(), choose(typed))}>
        <input
          class="grow"
          dir="auto"
          aria-label={t('challenges.player.another')}
          placeholder={t('challenges.player.another')}
          maxlength={MAX_NAME_SIZE}
          data-autofocus
          bind:value={typed}
        />
        <Button look="primary" disabled={!typed.trim()} onclick={() => choose(typed)}>
          {t('challenges.player.choose')}
        </Button>
      </form>
      {#if refusal}<Notice {...refusal} />{/if}
    </div>
  </Dialog>
{/if}

<style>
  .choice {
    gap: 0.8rem;
  }
</style>
