<!-- @component Each seat's handicap, and what it is worth. A change applies at once. -->
<script lang="ts">
  import type { Deck } from '@shared/game/cards';
  import type { HouseRules } from '@shared/game/house-rules';
  import { MOST_STARTING_MANA, setsNeeded, type Handicap } from '@shared/play/handicap';
  import { deckFor } from '@shared/workshop/built-ins';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import RuleTag from '../ui/RuleTag.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { worthOfTable } from './worth.svelte';

  interface Props {
    names: string[];
    deck: Deck | null;
    rules: HouseRules;
    /** With an entry for every seat. */
    handicaps: (Handicap | null)[];
    onclose: () => void;
  }

  let { names, deck, rules, handicaps = $bindable(), onclose }: Props = $props();
  const isAnyGiven = $derived(handicaps.some(Boolean));
  const answer = worthOfTable(() => (isAnyGiven ? { deck: deck ?? deckFor(rules), rules, handicaps } : null));
  const worth = $derived(answer.reply?.ok ? answer.reply.value : null);

  function change(seat: number, changes: Partial<Handicap>): void {
    handicaps = handicaps.with(seat, { fewerSets: 0, mana: 0, ...handicaps[seat], ...changes });
  }
</script>

<Dialog title={t('handicaps.title')} width="52rem" {onclose}>
  <p class="soft">{t('handicaps.about')} <RuleTag rule="R39" /></p>
  <table>
    <thead class="caption">
      <tr>
        <th scope="col">{t('handicaps.player')}</th>
        <th scope="col">{t('houseRules.setsToWin.label')}</th>
        <th scope="col">{t('handicaps.mana')}</th>
        <th scope="col" class="worth">{t('handicaps.worth')}</th>
      </tr>
    </thead>
    <tbody>
      {#each names as who, seat (seat)}
        <tr>
          <th scope="row" class={['long-words', { gold: handicaps[seat] }]}><bdi>{who}</bdi></th>
          <td>
            <Stepper
              label={t('handicaps.setsFor', { who })}
              min={1}
              max={rules.setsToWin}
              bind:value={
                () => setsNeeded(rules, handicaps[seat]),
                (sets) => change(seat, { fewerSets: rules.setsToWin - sets })
              }
            />
          </td>
          <td>
            <Stepper
              label={t('handicaps.manaFor', { who })}
              min={0}
              max={MOST_STARTING_MANA}
              bind:value={() => handicaps[seat]?.mana ?? 0, (mana) => change(seat, { mana })}
            />
          </td>
          <td>{worth ? t('handicaps.wins', { tenths: Math.round(worth.shares[seat] * 10) }) : ''}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="basis minor" role="status">
    {#if answer.reply && !answer.reply.ok}
      <Notice {...answer.reply.refusal} />
    {:else if worth}
      <p class="soft">{t('handicaps.basis', { games: worth.games, ownCards: !deck })}</p>
    {:else}
      <p class="soft">{t(isAnyGiven ? 'handicaps.working' : 'handicaps.noneGiven')}</p>
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => (handicaps = names.map(() => null))}>{t('handicaps.clear')}</Button>
    <Button look="primary" onclick={onclose}>{t('common.done')}</Button>
  {/snippet}
</Dialog>

<style>
  table {
    width: 100%;
    margin: 0.6rem 0;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.25rem 0.6rem 0.25rem 0;
    text-align: start;
  }
  .worth {
    width: 32%;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
