<!-- @component The offer to play decks without their table-only texts. It shows only if one has any. -->
<script lang="ts">
  import type { Deck } from '@shared/game/cards';
  import { tableOnlyNames } from '@shared/workshop/mana-only';
  import { t } from '../app/text';

  let { decks, checked = $bindable() }: { decks: Deck[]; checked: boolean } = $props();
</script>

{#if decks.some((deck) => tableOnlyNames(deck).length > 0)}
  <label class="row bold"><input type="checkbox" bind:checked />{t('houseRules.manaOnly')}</label>
{/if}

<style>
  input {
    flex: none;
  }
  label {
    line-height: 1.15;
  }
</style>
