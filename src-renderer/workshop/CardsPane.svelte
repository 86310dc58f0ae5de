<!-- @component The deck's cards, its problems, and the selected card's editor. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { problemsAtAnyTable } from '@shared/game/deck-problems';
  import { DEFAULT_RULES } from '@shared/game/house-rules';
  import { msg } from '@shared/text/phrase';
  import { newCard } from '@shared/workshop/card-edits';
  import { tableOnlyNames } from '@shared/workshop/mana-only';
  import { deckSize } from '@shared/workshop/saved-deck';
  import { useShortcuts } from '../app/keys.svelte';
  import { say, t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import Problems from '../house-rules/Problems.svelte';
  import Button from '../ui/Button.svelte';
  import CardEditor from './CardEditor.svelte';
  import CardGrid from './CardGrid.svelte';
  import type { Shelf } from './shelf.svelte';

  const { shelf }: { shelf: Shelf } = $props();
  const open = $derived(shelf.current);
  const problems = $derived(problemsAtAnyTable(open.deck, DEFAULT_RULES, 'companion'));
  const tableOnly = $derived(tableOnlyNames(open.deck).length);
  let pane = $state<HTMLElement>();

  async function focus(selector: string): Promise<void> {
    await tick();
    const control = pane?.querySelector<HTMLElement>(selector);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  const edit = (): Promise<void> => focus(open.locked ? '.locked button' : 'input[type=text]');

  function add(): void {
    open.addCard(newCard('mana', say));
    void focus('select');
  }

  function duplicate(): void {
    if (open.card) open.addCard({ ...open.card, copies: 1 });
    void edit();
  }

  function remove(): void {
    open.removeCard();
    void focus('[role=listbox], .status button');
  }

  function addCopies(more: number): void {
    if (open.card) open.changeCard({ copies: Math.max(1, open.card.copies + more) }, 'copies');
  }

  async function editCopy(): Promise<void> {
    await shelf.duplicate();
    await focus('[role=listbox]');
  }

  function backToCards({ key, target }: KeyboardEvent): void {
    if (key === 'Escape' || (key === 'Enter' && target instanceof HTMLInputElement))
      void focus('[role=listbox]');
  }

  useShortcuts({
    title: msg('workshop.keys.cards'),
    shortcuts: [
      { keys: ['n'], label: msg('workshop.card.add'), run: add },
      { keys: ['e'], label: msg('workshop.keys.edit'), run: edit },
      { keys: ['d'], label: msg('workshop.keys.duplicate'), run: duplicate },
      {
        keys: ['+', '='],
        written: '+',
        label: msg('workshop.keys.more'),
        repeats: true,
        run: () => addCopies(1),
      },
      { keys: ['-'], label: msg('workshop.keys.fewer'), repeats: true, run: () => addCopies(-1) },
      { keys: ['Delete', 'Backspace'], label: msg('workshop.keys.remove'), run: remove },
    ],
  });
</script>

<div class="pane" bind:this={pane}>
  <div class="cards flex-column">
    {#if open.card}
      <CardGrid {open} onedit={edit} />
    {:else}
      <p class="empty soft grow centered">{t('workshop.deck.empty')}</p>
    {/if}
    <div class="status row">
      {#if !open.locked}<Button icon={Plus} key="N" onclick={add}>{t('workshop.card.add')}</Button>{/if}
      <strong>{t('common.cards', { count: deckSize(open.deck) })}</strong>
      {#if problems.length === 0}
        <p class="fine row"><Check aria-hidden="true" />{t('workshop.deck.ready', { tableOnly })}</p>
      {/if}
      <Problems {problems} />
    </div>
  </div>
  {#if open.card && open.locked}
    <section class="locked panel centered" aria-label={t('workshop.card.selected')}>
      <CardFace card={open.card} />
      <p class="soft">{t('workshop.deck.builtIn')}</p>
      <Button look="primary" icon={Pencil} onclick={editCopy}>{t('workshop.deck.editCopy')}</Button>
    </section>
  {:else if open.card}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <section class="editor panel" aria-label={t('workshop.card.selected')} onkeydown={backToCards}>
      {#key `${open.id} ${open.selected}`}<CardEditor {open} card={open.card} />{/key}
      <div class="actions stack">
        <Button size="small" icon={Copy} onclick={duplicate}>{t('workshop.card.duplicate')}</Button>
        <Button size="small" look="danger" icon={Trash} onclick={remove}>{t('workshop.card.remove')}</Button>
      </div>
    </section>
  {/if}
</div>

<style>
  .pane {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21.5rem;
    gap: 0.9rem;
    height: 100%;
  }
  .cards {
    gap: 0.6rem;
  }
  .empty {
    align-content: center;
  }
  .status {
    gap: 0.8rem;
    min-height: 2.3rem;
  }
  strong {
    flex: none;
  }
  .fine {
    gap: 0.3rem;
    color: var(--good);
  }
  section {
    display: grid;
    gap: 0.6rem 0.8rem;
    padding: 0.8rem;
    overflow-y: auto;
  }
  .locked {
    --card-width: 15rem;
    gap: 1rem;
    place-content: safe center;
    justify-items: center;
  }
  .editor {
    grid-template: auto auto 1fr / auto minmax(0, 1fr);
  }
  .editor > :global(.preview) {
    grid-row: span 2;
  }
  .actions {
    grid-area: 2 / 2;
    gap: 0.4rem;
    align-content: end;
  }
</style>
