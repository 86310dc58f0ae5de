<!-- @component Who has which handicap, if anyone has. -->
<script lang="ts">
  import type { HouseRules } from '@shared/game/house-rules';
  import type { Handicaps } from '@shared/play/handicap';
  import { handicapsInWords } from '@shared/text/handicap-text';
  import { msg, sentences } from '@shared/text/phrase';
  import Prose from '../ui/Prose.svelte';

  const { rules, handicaps, names }: { rules: HouseRules; handicaps: Handicaps; names: readonly string[] } =
    $props();
</script>

{#if handicaps.some(Boolean)}
  <p class="minor long-words">
    <Prose text={sentences([handicapsInWords(rules, handicaps, names), msg('handicaps.unrated')])} />
  </p>
{/if}

<style>
  p {
    margin-top: 0.6rem;
  }
</style>
