<!-- @component The players' remembered answers about plays, where they differ from the chosen house rules. -->
<script lang="ts">
  import { differingAnswers } from '@shared/play/companion/answers';
  import type { OurCards } from '@shared/play/companion/our-cards';
  import { settingsInWords, type HouseRules } from '@shared/game/house-rules';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import Rich from '../../ui/Rich.svelte';

  let { cards, rules, keep = $bindable() }: { cards: OurCards; rules: HouseRules; keep: boolean } = $props();
  const differing = $derived(differingAnswers(rules, cards));
  const answers = $derived(settingsInWords({ ...rules, ...differing }).filter(({ key }) => key in differing));
</script>

{#if answers.length > 0}
  <label class="row">
    <input type="checkbox" bind:checked={keep} />
    <span>
      {t('companionSetup.keepAnswers', { count: answers.length })}
      {#each answers as { key, label, value } (key)}
        <span class="answer soft minor">
          <Rich message={msg('companionSetup.answer', { label, value })} />
        </span>
      {/each}
    </span>
  </label>
{/if}

<style>
  label {
    gap: 0.6rem;
    min-height: 44px;
  }
  .answer {
    display: block;
  }
</style>
