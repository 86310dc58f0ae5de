<!-- @component Opens the rulebook at a rule, and says whether that is official or a ruling. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import { isOfficial, type RuleId } from '@shared/data/refusal';
  import { openRulebook } from '../app/overlays.svelte';
  import { t } from '../app/text';

  interface Props {
    rule: RuleId;
    touch?: boolean;
    /** Where nobody asked about the rules, the id is only in the tooltip. A ruling still says that it is one. */
    brief?: boolean;
  }

  const { rule, touch = false, brief = false }: Props = $props();
  const official = $derived(isOfficial(rule));
  const name = $derived(t(official ? 'common.officialRule' : 'common.ruling', { rule }));
</script>

<button
  type="button"
  class={{ official, touch, brief }}
  aria-label={name}
  title={brief ? name : undefined}
  onclick={() => openRulebook(rule)}
>
  {#if brief}
    <CircleQuestionMark aria-hidden="true" />{official ? '' : t('common.aRuling')}
  {:else}{name}{/if}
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
  .brief {
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    min-width: 24px;
    padding-inline: 0.2em;
    border: 0;
    color: var(--ink-soft);
    vertical-align: middle;
  }
  .brief.touch {
    min-width: 44px;
  }
  .brief :global(svg) {
    font-size: 1.25em;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
