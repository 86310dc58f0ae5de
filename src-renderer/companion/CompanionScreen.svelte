<script lang="ts">
  import { onMount } from 'svelte';
  import type { Phrase } from '@shared/text/phrase';
  import { ask } from '../app/ipc';
  import { t } from '../app/text';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { Session } from './session.svelte';
  import CompanionGame from './CompanionGame.svelte';

  const { gameId }: { gameId: string } = $props();
  let session = $state.raw<Session>();
  let refusal = $state.raw<Phrase>();

  onMount(() => {
    const game = { gameId };
    void ask('companion.open', game).then((reply) => {
      if (reply.ok) session = new Session(reply.value);
      else refusal = reply.refusal.message;
    });
    return () => void ask('companion.close', game);
  });
</script>

{#if session}
  <CompanionGame {session} />
{:else if refusal}
  <Page title={t('companion.cannotOpen')}><Notice message={refusal} /></Page>
{/if}
