<!-- @component A rule's id, marked official or ruling, which opens the rulebook at it. -->
<script lang="ts">
  import { isOfficial, type RuleId } from '@shared/data/refusal';
  import { openRulebook } from '../app/overlays.svelte';
  import { t } from '../app/text';

  const { rule, touch = false }: { rule: RuleId; touch?: boolean } = $props();
</script>

<button type="button" class={{ official: isOfficial(rule), touch }} onclick={() => openRulebook(rule)}>
  {t(isOfficial(rule) ? 'common.officialRule' : 'common.ruling', { rule })}
</button>

<style>
  button {
    flex: none;
    min-height: 24px;
    padding: 0 0.55em;
    border: 1px dashed;
    border-radius: 2em;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
    white-space: nowrap;
  }
  .official {
    border-style: solid;
    color: var(--gold);
  }
  .touch {
    min-height: 44px;
    padding-inline: 0.9em;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
