<!-- @component The table's own answers to cases that the rules do not cover (O24). -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { onDestroy, onMount } from 'svelte';
  import type { KeptRuling } from '@shared/play/companion/screen';
  import { Draft } from '../../../app/drafts.svelte';
  import { attempt } from '../../../app/ipc';
  import { showToast } from '../../../app/toasts.svelte';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const session = useSession();
  const { gameId } = session.screen;
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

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
    if (draft.isChanged)
      showToast({ message: 'The ruling is not kept yet. Its draft waits under Our rulings.' });
  });
</script>

{#snippet rulings(heading: string, list: KeptRuling[])}
  {#if list.length > 0}<h3 class="caption">{heading}</h3>{/if}
  {#each list as { id, situation, decision, at, isLogged } (id)}
    <article>
      <div>
        <p class="soft">{day.format(at)}: {situation}</p>
        <p><b>{decision}</b></p>
      </div>
      <Tap icon={Copy} aria-live="polite" onclick={() => copy(id)}>
        {copied === id ? 'Copied' : 'Copy report'}
      </Tap>
      {#if !isLogged}
        <Tap look={forgetting === id ? 'danger' : 'quiet'} onclick={() => forget(id)}>
          {forgetting === id ? 'Really forget' : 'Forget'}
        </Tap>
      {/if}
    </article>
  {/each}
{/snippet}

<Sheet title="Our rulings" width="52rem">
  <p>
    Where the rules are silent, the table decides. The game’s authors ask to hear of such cases: a report is
    Markdown, with the position, ready to paste into a GitHub issue.
    <RuleTag touch rule="O24" />
  </p>
  <form class="keys" style:--columns="2" onsubmit={keep}>
    <label class="part">
      What happened <textarea rows="3" maxlength="2000" data-autofocus bind:value={draft.value.situation}
      ></textarea>
    </label>
    <label class="part">
      What we decided <textarea rows="3" maxlength="2000" bind:value={draft.value.decision}></textarea>
    </label>
    <Tap
      type="submit"
      look="primary"
      disabled={!draft.value.situation.trim() || !draft.value.decision.trim()}
    >
      Keep this ruling
    </Tap>
  </form>
  {@render rulings('In this game', kept?.thisGame ?? [])}
  {@render rulings('From other games', kept?.earlier ?? [])}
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
    flex: 1;
    white-space: pre-line;
    user-select: text;
  }
</style>
