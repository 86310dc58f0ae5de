<!-- @component Asks what a spreadsheet's columns and types of card mean, and shows what that would import. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CARD_KINDS, type CardKind } from '@shared/game/effects/effect';
  import { kindName } from '@shared/text/names';
  import { dotted } from '@shared/text/phrase';
  import type { DeckFile } from '@shared/workshop/deck-file';
  import { FIELDS, type Field, type MatchPreview } from '@shared/workshop/matching';
  import { attempt } from '../app/ipc';
  import { say, t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Remarks from './Remarks.svelte';

  interface Props {
    source: DeckFile;
    /** With every guess as it was made. */
    guessed: MatchPreview;
    onimport: (file: DeckFile) => void;
    onclose: () => void;
  }

  const { source, guessed, onimport, onclose }: Props = $props();
  let fields = $state.raw(untrack(() => guessed.columns.map(({ field }) => field)));
  let kinds = $state.raw<[string, CardKind][]>([]);
  let preview = $state.raw(untrack(() => guessed));
  const file = $derived<DeckFile>({ ...source, matching: { columns: [...fields.entries()], types: kinds } });

  async function refresh(): Promise<void> {
    const asked = file;
    const reply = await attempt('workshop.previewMatching', asked);
    if (reply && asked === file) preview = reply;
  }

  /** A column that had this field before is now left out. */
  function match(column: number, field: Field | null): void {
    fields = fields.map((other, at) => (at === column ? field : other === field ? null : other));
    void refresh();
  }

  function retype(word: string, kind: CardKind): void {
    const shown = ([other]: [string, CardKind]): boolean =>
      other !== word && preview.types.some((type) => type.word === other);
    kinds = [...kinds.filter(shown), [word, kind]];
    void refresh();
  }
</script>

<Dialog title={t('deckImport.match.title')} width="62rem" {onclose}>
  <div class="halves">
    <div class="questions stack">
      <h3 class="caption long-words">{t('deckImport.match.columns', { file: source.name })}</h3>
      {#each guessed.columns as { heading, samples }, at (at)}
        {#if samples.length > 0}
          <div class={['line', { soft: !fields[at] }]}>
            <p class="one-line">
              <b><bdi>{say(heading)}</bdi></b> <span class="soft minor">{say(dotted(samples))}</span>
            </p>
            <select
              aria-label={t('deckImport.match.column', { heading })}
              bind:value={() => fields[at], (field) => match(at, field)}
            >
              <option value={null}>{t('deckImport.match.leaveOut')}</option>
              {#each FIELDS as field (field)}<option value={field}>
                  {t(`deckImport.field.${field}`)}
                </option>{/each}
            </select>
          </div>
        {/if}
      {/each}
      {#if preview.types.length > 0}<h3 class="caption long-words">{t('deckImport.match.types')}</h3>{/if}
      {#each preview.types as { word, kind } (word)}
        <div class="line">
          <p class="one-line"><b><bdi>{word}</bdi></b></p>
          <select
            aria-label={t('deckImport.match.type', { word })}
            bind:value={() => kind, (chosen) => retype(word, chosen)}
          >
            {#each CARD_KINDS as option (option)}<option value={option}>
                {say(kindName(option))}
              </option>{/each}
          </select>
        </div>
      {/each}
    </div>
    <div class="outcome minor">
      <h3 class="caption long-words" aria-live="polite">
        {t('deckImport.match.gives', { count: preview.cards })}
      </h3>
      <Remarks problems={preview.problems} warnings={preview.warnings} />
    </div>
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button look="primary" disabled={preview.cards === 0} onclick={() => onimport(file)}>
      {t('deckImport.import')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.4rem;
    align-items: start;
  }
  .questions {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .questions h3:not(:first-child) {
    margin-top: 0.6rem;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.7rem;
    align-items: center;
  }
  b {
    margin-right: 0.3rem;
  }
  select {
    width: 9.5em;
    min-height: 2rem;
    padding-block: 0;
    color: inherit;
  }
  .outcome {
    position: sticky;
    top: 0;
  }
</style>
