<script lang="ts">
  import { onMount } from 'svelte';
  import { ask } from '../app/ipc';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { Session } from './session.svelte';
  import Sitting from './Sitting.svelte';

  const { gameId }: { gameId: string } = $props();
  let session = $state.raw<Session>();
  let trouble = $state('');

  onMount(() => {
    const game = { gameId };
    void ask('companion.open', game).then((reply) => {
      if (reply.ok) session = new Session(reply.value);
      else trouble = reply.refusal.message;
    });
    return () => void ask('companion.close', game);
  });
</script>

{#if session}
  <Sitting {session} />
{:else if trouble}
  <Page title="This game cannot be opened"><Notice message={trouble} /></Page>
{/if}
