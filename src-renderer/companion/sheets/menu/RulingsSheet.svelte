<!-- @component The players' own answers to cases that the rules do not cover (O24). -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { onDestroy, onMount } from 'svelte';
  import type { KeptRuling } from '@shared/play/companion/screen';
  import { msg } from '@shared/text/phrase';
  import { Draft } from '../../../app/drafts.svelte';
  import { attempt } from '../../../app/ipc';
  import { showToast } from '../../../app/toasts.svelte';
  import { language, t } from '../../../app/text';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const session = useSession();
  const { gameId } = session.screen;
  const day = $derived(new Intl.DateTimeFormat(language().dateLocale, { dateStyle: 'medium' }));

  let kept = $state.raw<{ thisGame: KeptRuling[]; earlier: KeptRuling[] }>();
  const draft = new Draft(`ruling in ${gameId}`, { situation: '', decision: '' });
  let copied = $state<string | null>(null);
  let forgetting = $state<string | null>(null);

  async function load(): Promise<void> {
    kept = await attempt('companion.rulings', { gameId });
  }

  function keep(event: SubmitEvent): void {
    event.preventDefault();
    void session.play({ type: 'rule', ...draft.value }, () => {
      draft.value = { situation: '', decision: '' };
      draft.settle();
      void load();
    });
  }

  async function copy(id: string): Promise<void> {
    if ((await attempt('companion.copyRuling', { gameId, id })) !== undefined) copied = id;
  }

  async function forget(id: string): Promise<void> {
    if (forgetting !== id) return void (forgetting = id);
    await attempt('companion.forgetRuling', { gameId, id });
    await load();
  }

  onMount(load);
  onDestroy(() => {
    if (draft.isChanged) showToast({ message: msg('companionMenu.rulings.unsaved') });
  });
</script>

{#snippet rulings(heading: string, list: KeptRuling[])}
  {#if list.length > 0}<h3 class="caption">{heading}</h3>{/if}
  {#each list as { id, situation, decision, at, isLogged } (id)}
    <article>
      <div class="grow">
        <p class="soft">{t('companionMenu.rulings.dated', { date: day.format(at), situation })}</p>
        <p><b>{decision}</b></p>
      </div>
      <Tap icon={Copy} aria-live="polite" onclick={() => copy(id)}>
        {copied === id ? t('companionMenu.rulings.copied') : t('companionMenu.rulings.copy')}
      </Tap>
      {#if !isLogged}
        <Tap look={forgetting === id ? 'danger' : 'quiet'} onclick={() => forget(id)}>
          {forgetting === id ? t('companionMenu.rulings.reallyForget') : t('companionMenu.rulings.forget')}
        </Tap>
      {/if}
    </article>
  {/each}
{/snippet}

<Sheet title={t('companionMenu.rulings')} width="52rem">
  <p>
    {t('companionMenu.rulings.help')}
    <RuleTag touch brief rule="O24" />
  </p>
  <form class="keys" style:--columns="2" onsubmit={keep}>
    <label class="part">
      {t('companionMenu.rulings.situation')}
      <textarea rows="3" maxlength="2000" data-autofocus bind:value={draft.value.situation}></textarea>
    </label>
    <label class="part">
      {t('companionMenu.rulings.decision')}
      <textarea rows="3" maxlength="2000" bind:value={draft.value.decision}></textarea>
    </label>
    <Tap
      type="submit"
      look="primary"
      disabled={!draft.value.situation.trim() || !draft.value.decision.trim()}
    >
      {t('companionMenu.rulings.keep')}
    </Tap>
  </form>
  {@render rulings(t('companionMenu.rulings.thisGame'), kept?.thisGame ?? [])}
  {@render rulings(t('companionMenu.rulings.earlier'), kept?.earlier ?? [])}
</Sheet>

<style>
  form > :global(button) {
    grid-column: 2;
    justify-self: end;
  }
  textarea {
    resize: none;
  }
  article {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  article div {
    white-space: pre-line;
    user-select: text;
  }
</style>
