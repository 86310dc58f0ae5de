<!-- @component The cards that a card could move. A tap on one replaces the suggestion for its pile. -->
<script lang="ts">
  import { t } from '../../../app/text';
  import CardButton from '../../controls/CardButton.svelte';
  import Owned from '../../controls/Owned.svelte';
  import type { Losses } from '../../losses.svelte';
  import { useSession } from '../../session.svelte';
  import Unveiled from './Unveiled.svelte';

  /** With `everyone`, those who have nothing at stake are listed too. */
  const { losses, everyone = false }: { losses: Losses; everyone?: boolean } = $props();
  const session = useSession();
  const suggestion = $derived(losses.suggestion.current);
  const owners = $derived(
    [...session.seats, null].filter((seat) => (everyone && seat !== null) || losses.atStake(seat).length > 0),
  );
</script>

{#if suggestion?.atStake.length}
  <div class="part">
    {#each owners as seat (seat)}
      <Owned owner={seat === null ? t('common.zone') : session.nameOf(seat)}>
        {#each losses.atStake(seat) as { id, ...placed } (id)}
          <CardButton
            {...placed}
            chosen={losses.chosenAmong(seat, id)?.includes(id) ?? false}
            suggested={!losses.chosenAmong(seat, id) && losses.isLost(seat, id)}
            data-key={null}
            onclick={() => losses.toggle(seat, id)}
          />
        {:else}
          <span class="soft">{t('entering.losses.nothing')}</span>
        {/each}
      </Owned>
    {/each}
  </div>
{/if}
{#if suggestion?.unveiling.length}
  <Unveiled seats={suggestion.unveiling} {losses} />
{/if}
