<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Deck } from '@shared/game/cards';
  import { DEFAULT_RULES } from '@shared/game/house-rules';
  import { msg } from '@shared/text/phrase';
  import { rulesFor } from '@shared/workshop/built-ins';
  import type { PrintOptions } from '@shared/workshop/printing';
  import { attempt } from '../app/ipc';
  import { useShortcuts } from '../app/keys.svelte';
  import { showInRulebook } from '../app/overlays.svelte';
  import { t } from '../app/text';
  import PrintDialog from '../print/PrintDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import CardsPane from './CardsPane.svelte';
  import { choosePicture } from './fields/choose-picture';
  import DeckBar from './DeckBar.svelte';
  import DeckList from './DeckList.svelte';
  import ImportReport from './ImportReport.svelte';
  import { LabBench } from './lab/bench.svelte';
  import LabPane from './lab/LabPane.svelte';
  import NewDeckDialog from './NewDeckDialog.svelte';
  import SetsPane from './SetsPane.svelte';
  import { Shelf } from './shelf.svelte';
  import UnsavedGuard from './UnsavedGuard.svelte';

  const { deckId }: { deckId?: string } = $props();
  const PANES = ['cards', 'sets', 'lab'] as const;

  const shelf = new Shelf();
  const bench = new LabBench();
  const open = $derived(shelf.current);
  let pane = $state<(typeof PANES)[number]>('cards');
  let rules = $state.raw(DEFAULT_RULES);
  let starting = $state(false);
  let printOptions = $state<PrintOptions>();

  /** It opens on the lab if a run is still going, unless a deck was asked for. */
  async function load(): Promise<void> {
    const [run] = await Promise.all([bench.load(), shelf.load(deckId)]);
    if (!run) return;
    rules = run.setup.rules;
    if (run.status !== 'running' || deckId) return;
    shelf.currentId = shelf.decks.find(({ deck }) => deck.name === run.setup.deck.name)?.id ?? open.id;
    pane = 'lab';
  }

  async function start(deck: Deck): Promise<void> {
    starting = false;
    if (await shelf.add(deck)) pane = 'cards';
  }

  async function print(): Promise<void> {
    rules = rulesFor(open.deck, rules);
    printOptions = await attempt('workshop.printOptions', null);
  }

  async function drop(event: DragEvent): Promise<void> {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    for (const file of files)
      await (file.type.startsWith('image/') && pane === 'cards' && open.card
        ? choosePicture(open, file)
        : shelf.import(file));
  }

  showInRulebook(() => ({ rules, deck: open.deck, noGame: true }));
  useShortcuts({
    title: msg('workshop.title'),
    shortcuts: [
      {
        keys: ['1', '2', '3'],
        written: '1–3',
        label: msg('workshop.keys.panes'),
        run: (key) => (pane = PANES[Number(key) - 1]),
      },
      { keys: ['mod+z'], label: msg('common.undo'), repeats: true, run: () => open.undo() },
      { keys: ['mod+shift+z', 'mod+y'], label: msg('common.redo'), repeats: true, run: () => open.redo() },
      { keys: ['mod+p'], label: msg('workshop.keys.print'), run: print },
    ],
  });
</script>

<svelte:document ondrop={drop} />

{#snippet history(way: 'undo' | 'redo', icon: typeof Undo, can: boolean)}
  <Button size="small" look="quiet" {icon} aria-disabled={!can} onclick={() => open[way]()}>
    {t(`common.${way}`)}
  </Button>
{/snippet}

<Page title={t('workshop.title')} width="96rem">
  {#await load() then}
    <div class="workshop">
      <DeckList {shelf} onnew={() => (starting = true)} />
      <div class="bench flex-column">
        <DeckBar {shelf} onprint={print} />
        <div class="tabs row">
          <Choice
            label={t('workshop.pane')}
            options={PANES.map((its) => [its, t(`workshop.pane.${its}`)] as const)}
            bind:value={pane}
          />
          {#if !open.locked}
            <p class="soft minor">{open.unsaved ? '' : t('workshop.allSaved')}</p>
            {@render history('undo', Undo, open.canUndo)}
            {@render history('redo', Redo, open.canRedo)}
          {/if}
        </div>
        <UnsavedGuard {shelf} />
        <div class="pane grow">
          {#if pane === 'cards'}
            <CardsPane {shelf} />
          {:else if pane === 'sets'}
            <SetsPane {open} />
          {:else}
            <LabPane {bench} deck={open.deck} decks={shelf.decks} bind:rules />
          {/if}
        </div>
      </div>
    </div>
  {/await}
</Page>

{#if starting}<NewDeckDialog onpick={start} onclose={() => (starting = false)} />{/if}
{#if printOptions}
  <PrintDialog
    deck={open.deck}
    bind:rules
    bind:options={printOptions}
    onclose={() => (printOptions = undefined)}
  />
{/if}
{#each shelf.reports.slice(0, 1) as report (report)}
  <ImportReport
    {report}
    onimport={(file) => shelf.importFrom(file)}
    onclose={() => (shelf.reports = shelf.reports.slice(1))}
  />
{/each}

<style>
  .workshop {
    display: grid;
    grid-template: minmax(0, 1fr) / 11.5rem minmax(0, 1fr);
    gap: 1.1rem;
    height: calc(100% + 0.8rem);
    margin-block: -0.4rem;
  }
  .bench {
    gap: 0.5rem;
  }
  .tabs {
    gap: 0.3rem;
  }
  .tabs p {
    margin: 0 0.5rem 0 auto;
  }
  .pane {
    min-height: 0;
  }
</style>
