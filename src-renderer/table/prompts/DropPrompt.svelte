<script lang="ts">
  import type { TaskOf } from '@shared/digital/position';
  import { distinct } from '../board/board-view';
  import { useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';
  import Tiles from './Tiles.svelte';

  const { task }: { task: TaskOf<'drop'> } = $props();
  const session = useSession();
  const view = $derived(session.screen.view);
  const cards = $derived(
    distinct(
      view,
      session.movesOf('drop').map(({ card }) => card),
    ),
  );
</script>

<Prompt title="{view.cards[task.card].name}: choose a loose card to give up">
  {#snippet note()}<span class="soft">
      It goes to the partition zone, where anyone may capture it.
    </span>{/snippet}
  <Tiles label="Give up" {cards} first onpick={(card) => session.play({ type: 'drop', card })} />
</Prompt>
