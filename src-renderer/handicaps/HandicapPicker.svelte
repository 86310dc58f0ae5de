<!-- @component The handicaps of a game about to start. Until one is given, it is only a quiet button. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import type { Deck } from '@shared/game/cards';
  import type { HouseRules } from '@shared/game/house-rules';
  import { handicapsUnder, type Handicap } from '@shared/play/handicap';
  import { startingManaProblem } from '@shared/play/starting-mana';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import HandicapDialog from './HandicapDialog.svelte';
  import HandicapNote from './HandicapNote.svelte';

  interface Props {
    names: string[];
    /** Null for a table's own cards. */
    deck: Deck | null;
    rules: HouseRules;
    handicaps: (Handicap | null)[];
  }

  let { names, deck, rules, handicaps = $bindable() }: Props = $props();
  const given = $derived(handicapsUnder(rules, names.length, handicaps));
  const problem = $derived(deck && startingManaProblem(deck, rules, given));
  let editing = $state(false);
</script>

<div class="stack">
  <HandicapNote {rules} handicaps={given} {names} />
  {#if problem}<Notice {...problem} />{/if}
  <Button look="quiet" size="small" icon={Scale} aria-haspopup="dialog" onclick={() => (editing = true)}>
    {t('handicaps.open')}
  </Button>
</div>
{#if editing}
  <HandicapDialog
    {names}
    {deck}
    {rules}
    bind:handicaps={() => given, (changed) => (handicaps = changed)}
    onclose={() => (editing = false)}
  />
{/if}

<style>
  div {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    justify-items: start;
  }
</style>
