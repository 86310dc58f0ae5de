<!-- @component How the games look to someone who watches the table. -->
<script lang="ts">
  import { TABLE_MEANS, type TableFindings } from '@shared/workshop/lab-report';
  import { say, t } from '../../app/text';
  import { inWords, meanInWords, percent } from './figures';

  const { deck, other }: { deck: TableFindings; other?: TableFindings } = $props();
  const sides = $derived(other ? [deck, other] : [deck]);
</script>

<h3>{t('lab.table.title')}</h3>
<table class="minor" aria-label={t('lab.table.title')}>
  {#if other}
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t('lab.column.deck')}</th>
        <th scope="col">{t('lab.column.other')}</th>
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each TABLE_MEANS as figure (figure)}
      <tr>
        <th scope="row">{t(`lab.table.${figure}`)}</th>
        {#each sides as side, at (at)}<td>{say(meanInWords(side[figure]))}</td>{/each}
      </tr>
    {/each}
    <tr>
      <th scope="row">{t('lab.table.winsFromNowhere')}</th>
      {#each sides as { winsFromNowhere: share }, at (at)}
        <td title={share ? say(inWords(share)) : t('lab.noGames')}>{share ? percent(share) : '–'}</td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-bottom: 0.3rem;
    border-collapse: collapse;
  }
  th {
    padding: 0.1em 0;
    font-weight: 400;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tr > :not(:first-child) {
    padding-left: 1em;
    color: var(--ink-soft);
    text-align: right;
    white-space: nowrap;
  }
  tr > :nth-child(2) {
    color: var(--gold);
    font-weight: 700;
  }
</style>
