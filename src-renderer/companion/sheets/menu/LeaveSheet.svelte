<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import Prose from '../../../ui/Prose.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
  const preview = session.previewOf(() => ({ type: 'leave', seat }));
</script>

<Sheet {seat} title="Is {session.nameOf(seat)} leaving the game?">
  <p class="lead">Their colors go to the partition zone, and their pool is discarded.</p>
  <p class="soft"><Prose text={preview.current?.story.join(' ') ?? ''} /></p>
  {#snippet footer()}
    <Tap look="danger" onclick={() => session.play({ type: 'leave', seat })}>Yes, they leave</Tap>
    <Tap look="primary" key="Enter" data-autofocus onclick={session.close}>They stay</Tap>
  {/snippet}
</Sheet>
