<!-- @component The card tracker's two tables: the colors, and the cards that answer or strike. -->
<script lang="ts">
  import { TRACKED_ACTIONS, TRACKED_PLACES, type Tracked, type TrackerRow } from '@shared/play/aids';
  import { colorName } from '@shared/text/names';
  import { say, t } from '../app/text';
  import ColorSymbol from '../cards/ColorSymbol.svelte';

  interface Props {
    rows: readonly TrackerRow[];
    /** What is known of the cards that are out of sight. */
    knows: 'digital' | 'table' | 'ownCards';
    /** The sets are judged for the viewer. */
    isSeated?: boolean;
  }

  const { rows, knows, isSeated = false }: Props = $props();
  const isAction = (of: Tracked): of is (typeof TRACKED_ACTIONS)[number] =>
    TRACKED_ACTIONS.some((kind) => kind === of);
  const colors = $derived(rows.filter(({ of }) => !isAction(of)));
  const actions = $derived(rows.filter(({ of }) => isAction(of)));
</script>

{#snippet table(heading: string, some: readonly TrackerRow[])}
  {const places = $derived(TRACKED_PLACES.filter((place) => some.some(({ counts }) => counts[place])))}
  {const hasSets = $derived(some.some(({ outlook }) => outlook))}
  <table>
    <thead class="soft">
      <tr>
        <th scope="col">{heading}</th>
        {#each places as place (place)}
          <th scope="col" class="count"><span>{t(`aids.tracker.place.${place}`)}</span></th>
        {/each}
        {#if hasSets}<th scope="col">{t('aids.tracker.outlook', { isSeated })}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each some as { of, counts, outlook } (of)}
        <tr>
          <th scope="row">
            {#if isAction(of)}{t(`aids.tracker.of.${of}`)}
            {:else}<ColorSymbol color={of} /> {say(colorName(of))}{/if}
          </th>
          {#each places as place (place)}
            <td class={['count', counts[place] ? 'bold' : 'soft']}>
              {#if counts[place]}{counts[place]}{:else}<span aria-hidden="true">·</span>{/if}
            </td>
          {/each}
          {#if hasSets}<td class={outlook}>{outlook && t(`aids.tracker.outlook.${outlook}`)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<div class="stack minor">
  {@render table(t('aids.tracker.colors'), colors)}
  {#if actions.length > 0}{@render table(t('aids.tracker.actions'), actions)}{/if}
  <p class="soft">{t(`aids.tracker.note.${knows}`)}</p>
</div>

<style>
  div {
    font-size: var(--tracker-size, var(--text-sm));
  }
  table {
    border-collapse: collapse;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  th,
  td {
    padding: 0.08em 0.3em;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  thead th {
    font-weight: 400;
    vertical-align: bottom;
  }
  tbody th {
    width: 7em;
    white-space: nowrap;
  }
  .count {
    text-align: center;
  }
  .complete {
    color: var(--gold);
    font-weight: 700;
  }
  .withWilds,
  .byTaking {
    color: var(--warning);
  }
  .never {
    color: var(--danger);
  }
  :global([data-narrow]) thead span {
    white-space: nowrap;
    writing-mode: vertical-rl;
  }
  :global([data-narrow]) :is(th, td) {
    width: auto;
    padding-inline: 0.12em;
  }
</style>
