<!-- @component Shows a file's words in each encoding that it might have, so that the user can pick the right one. -->
<script lang="ts">
  import type { Encoding, EncodingChoice } from '@shared/app/encodings';
  import { t } from '../app/text';
  import SelectField from './fields/SelectField.svelte';

  let { choices, encoding = $bindable() }: { choices: EncodingChoice[]; encoding: Encoding } = $props();
  const options = $derived(
    choices.map(({ encoding, samples }): [Encoding, string] => [
      encoding,
      t('deckImport.letters.option', {
        name: t(`deckImport.encoding.${encoding}`),
        sample: [...(samples[0] ?? '')].slice(0, 24).join(''),
      }),
    ]),
  );
  const samples = $derived(choices.find((choice) => choice.encoding === encoding)?.samples ?? []);
</script>

<div class="stack">
  <ul class="long-words" aria-label={t('deckImport.letters.samples')} aria-live="polite">
    {#each samples as sample (sample)}<li dir="auto">{sample}</li>{/each}
  </ul>
  <SelectField
    label={t('deckImport.letters.encoding')}
    {options}
    value={encoding}
    onchange={(chosen) => (encoding = chosen)}
  />
</div>

<style>
  div {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    margin-top: 0.8rem;
  }
  ul {
    padding: 0.6rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    font-size: var(--text-lg);
    user-select: text;
  }
</style>
