<!-- @component Whatever the game is asking of the viewer now. -->
<script lang="ts">
  import { useSession } from '../session.svelte';
  import CardPrompt from './CardPrompt.svelte';
  import Colors from './Colors.svelte';
  import DefendPrompt from './DefendPrompt.svelte';
  import DiscardPrompt from './DiscardPrompt.svelte';
  import PayPrompt from './PayPrompt.svelte';
  import PeekPrompt from './PeekPrompt.svelte';
  import PickPrompt from './PickPrompt.svelte';
  import Prompt from './Prompt.svelte';
  import ReactPrompt from './ReactPrompt.svelte';
  import ScryPrompt from './ScryPrompt.svelte';
  import Status from './Status.svelte';

  const session = useSession();
  const view = $derived(session.moves.length > 0 ? session.seatView : null);
  const task = $derived(view?.tasks.at(-1));
  const revision = $derived(session.screen.revision);
</script>

{#if view && task}
  {#key revision}
    {#if task.type === 'defend'}
      <DefendPrompt {task} />
    {:else if task.type === 'pay'}
      <PayPrompt {task} />
    {:else if task.type === 'discardDown'}
      <DiscardPrompt {task} />
    {:else if view.peeking.length > 0 && (task.type === 'look' || task.type === 'pickHeld')}
      <PeekPrompt {view} {task} />
    {:else if task.type === 'pick' || task.type === 'unveil' || task.type === 'pickHeld' || task.type === 'setAside'}
      <PickPrompt {task} />
    {:else if task.type === 'react'}
      <ReactPrompt {task} />
    {:else if task.type === 'scry'}
      <ScryPrompt {view} {task} />
    {:else if task.type === 'summon'}
      <Prompt title="{view.cards[task.card].name}: choose a color">
        {#snippet note()}<span class="soft">Only you see which colors are left in the piles.</span>{/snippet}
        <Colors
          label="Summon"
          colors={view.summonable}
          onpick={(color) => session.play({ type: 'summon', color })}
        />
      </Prompt>
    {/if}
  {/key}
{:else if view && session.selection}
  {#each [session.selection] as selection (selection)}<CardPrompt card={selection.card} />{/each}
{:else}
  <Status />
{/if}
