<!-- @component Every step of the game, latest first. Any of them can be corrected in place. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { attempt } from '../../app/ipc';
  import Prose from '../../ui/Prose.svelte';
  import { groupsOf } from '../../game/groups';
  import Sheet from '../controls/Sheet.svelte';
  import Tap from '../controls/Tap.svelte';
  import { useSession } from '../session.svelte';

  const session = useSession();
  const { gameId } = session.screen;
  const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
</script>

<Sheet title="Log" width="50rem" height="40rem">
  {#await attempt('companion.log', { gameId }) then lines}
    <ol>
      {#each groupsOf(lines ?? [], ({ step }) => step).reverse() as told (told[0].step)}
        <li>
          <time class="soft">{clock.format(told[0].at)}</time>
          <div>
            {#each told as line (line)}<p class={line.tone}><Prose text={line.text} /></p>{/each}
          </div>
          <Tap
            look="quiet"
            icon={Pencil}
            data-host-only
            label="Correct: {told[0].text}"
            onclick={() => session.correct(told[0].step)}
          />
        </li>
      {:else}
        <li>Nothing has been entered yet.</li>
      {/each}
    </ol>
  {/await}
</Sheet>

<style>
  li {
    display: flex;
    gap: 1rem;
    align-items: center;
    border-bottom: 1px solid var(--line);
    user-select: text;
  }
  div {
    flex: 1;
  }
  time {
    flex: none;
    font-size: var(--text-sm);
  }
  .turn,
  .end {
    color: var(--gold);
    font-weight: 700;
  }
  .quiet {
    color: var(--ink-soft);
  }
  .attack,
  .cataclysm {
    color: var(--warning);
  }
  .set {
    color: var(--good);
  }
</style>
