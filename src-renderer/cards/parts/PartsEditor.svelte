<!-- @component When a built card works and its parts, or an attack's. A change that would make no sense is refused with its cause. -->
<script lang="ts" generics="Stepped extends EffectOf<'built' | 'attack'>">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { stepsOf, withSteps } from '@shared/game/effects';
  import type { EffectOf } from '@shared/game/effects/effect';
  import { BUILT_KINDS, MOST_PARTS, whyUnbuildable, type BuiltKind } from '@shared/game/effects/grammar';
  import type { Part } from '@shared/game/effects/parts';
  import { NEW_PART, partsAs } from '@shared/game/effects/part-edits';
  import { msg, sentences, type Phrase } from '@shared/text/phrase';
  import { say, t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PartFields from './PartFields.svelte';

  interface Props {
    built: Stepped;
    onchange: (built: Stepped) => void;
    size?: 'small' | 'touch';
  }

  const { built, onchange, size = 'small' }: Props = $props();
  const effect: EffectOf<'built' | 'attack'> = $derived(built);
  const kind = $derived(effect.type === 'built' ? effect.kind : effect.type);
  const parts = $derived(stepsOf(effect));
  const id = $props.id();
  const limit = msg('partsEditor.limit', { most: MOST_PARTS });
  let refusal = $state.raw<Phrase | null>(null);
  let editor: HTMLElement | null;

  function change(next: Part[], nextKind = kind): void {
    refusal = whyUnbuildable({ kind: nextKind, steps: next });
    const changed =
      effect.type === 'attack' ? withSteps(effect, next) : { ...effect, kind: nextKind, steps: next };
    if (!refusal) onchange(changed as Stepped);
  }

  function changeKind(select: HTMLSelectElement): void {
    const next = select.value as BuiltKind;
    change(partsAs(next, parts), next);
    if (refusal) select.value = kind;
  }

  /** The button that was pressed may go with its part. */
  async function changeAndFocus(next: Part[], at: number): Promise<void> {
    change(next);
    await tick();
    if (refusal || !editor) return;
    (
      editor.querySelectorAll('li').item(at)?.querySelector('select') ?? editor.querySelector('button')
    )?.focus();
  }
</script>

<div class="editor stack" bind:this={editor}>
  {#if kind === 'attack'}<p>{t('partsEditor.afterAttack')}</p>{:else}
    <div class="when">
      <label class="caption" for={id}>{t('partsEditor.when')}</label>
      <select {id} value={kind} onchange={({ currentTarget }) => changeKind(currentTarget)}>
        {#each BUILT_KINDS as each (each)}<option value={each}>{t(`partsEditor.when.${each}`)}</option>{/each}
      </select>
    </div>
  {/if}
  <ol class="stack">
    {#each parts as part, at (at)}
      <li>
        <b class="gold" aria-hidden="true">{at + 1}</b>
        <div role="group" aria-label={t('partsEditor.step', { number: at + 1 })}>
          <PartFields {kind} {at} {part} onchange={(next) => change(parts.with(at, next))} />
        </div>
        {#if at > 0}
          <Button
            {size}
            look="quiet"
            icon={ArrowUp}
            label={t('partsEditor.earlier', { number: at + 1 })}
            onclick={() => changeAndFocus(parts.toSpliced(at - 1, 2, part, parts[at - 1]), at - 1)}
          />
        {/if}
        {#if parts.length > 1 || kind === 'attack'}
          <Button
            {size}
            look="quiet"
            icon={X}
            label={t('partsEditor.remove', { number: at + 1 })}
            onclick={() => changeAndFocus(parts.toSpliced(at, 1), Math.max(0, at - 1))}
          />
        {/if}
      </li>
    {/each}
  </ol>
  <div class="foot">
    {#if parts.length < MOST_PARTS}
      <Button {size} icon={Plus} onclick={() => changeAndFocus([...parts, NEW_PART], parts.length)}>
        {t('partsEditor.add')}
      </Button>
    {/if}
    {#if refusal}
      <Notice message={refusal} />
    {:else}
      <p class="soft minor">
        {say(sentences([limit, kind === 'reaction' && msg('partsEditor.unstoppable')]))}
      </p>
    {/if}
  </div>
</div>

<style>
  .editor,
  ol {
    align-content: start;
  }
  .when,
  .foot,
  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  li {
    padding: 0.4rem 0.4rem 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
  }
  [role='group'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
  }
</style>
