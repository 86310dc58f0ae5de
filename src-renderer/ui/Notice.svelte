<!-- @component A refusal or warning in place, with the rule behind it. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Refusal } from '@shared/data/refusal';
  import Prose from './Prose.svelte';
  import RuleTag from './RuleTag.svelte';

  const { message, rule }: Refusal = $props();
</script>

<p class="row" role="status">
  <TriangleAlert aria-hidden="true" />
  <Prose text={message} />
  {#if rule}<RuleTag brief {rule} />{/if}
</p>

<style>
  p {
    gap: 0.45em;
    color: var(--warning);
    line-height: 1.15;
  }
</style>
