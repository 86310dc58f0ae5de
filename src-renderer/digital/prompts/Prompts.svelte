<!-- @component Whatever the game is asking of the viewer now. -->
<script lang="ts">
  import { msg } from '@shared/text/phrase';
  import { preferences } from '../../app/preferences.svelte';
  import { t } from '../../app/text';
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
    {:else if task.type === 'scry' || (view.peeking.length > 0 && (task.type === 'look' || task.type === 'pickHeld'))}
      <PeekPrompt {view} {task} />
    {:else if task.type === 'pick' || task.type === 'unveil' || task.type === 'recover' || task.type === 'pickHeld' || task.type === 'setAside'}
      <PickPrompt {task} />
    {:else if task.type === 'react'}
      <ReactPrompt {task} />
    {:else if task.type === 'summon'}
      <Prompt
        title={msg('prompt.summon.title', { card: session.cardName(task.card) })}
        note={msg('prompt.summon.note')}
      >
        <Colors
          label={t('prompt.summon.label')}
          colors={view.summonable}
          tracked={preferences.tracker}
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
