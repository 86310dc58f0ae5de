<!-- @component The ways to correct one entry of the log. -->
<script lang="ts">
  import type { Way } from '@shared/play/companion/offers';
  import type { LogLine } from '@shared/play/companion/screen';
  import { attempt } from '../../app/ipc';
  import { t } from '../../app/text';
  import Prose from '../../ui/Prose.svelte';
  import Key from '../controls/Key.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { useSession } from '../session.svelte';
  import { wayInWords } from '../words';

  const { lines, onback }: { lines: LogLine[]; onback: () => void } = $props();
  const session = useSession();
  const { gameId } = session.screen;

  const KEYS: Partial<Record<Way['does'], string>> = {
    replace: 'e',
    replaceAll: 'a',
    remove: 'r',
    removeAll: 'r',
    insert: 'i',
  };

  function noteOf({ does }: Way, ways: Way[]): string | undefined {
    if (does === 'insert') return t('correcting.entry.insertNote');
    if (does === 'replaceAll' || does === 'removeAll') return t('correcting.entry.allNote');
    const hasPayments = ways.some((way) => way.does === 'replaceAll');
    return does === 'replace' && hasPayments ? t('correcting.entry.replaceNote') : undefined;
  }
</script>

<Sheet title={t('correcting.entry.title')} width="46rem" onclose={onback}>
  <div>
    {#each lines as line (line)}<p class="lead"><Prose text={line.text} /></p>{/each}
  </div>
  {#await attempt('companion.ways', { gameId, entry: lines[0].entry }) then ways}
    <div class="keys" style:--columns="3" role="group" aria-label={t('correcting.entry.ways')}>
      {#each ways ?? [] as way (way.key)}
        <Key
          text={wayInWords(session.screen, way)}
          note={noteOf(way, ways ?? [])}
          hotkey={KEYS[way.does]}
          onclick={() => session.correct(way)}
        />
      {/each}
    </div>
  {/await}
  <p class="soft">{t('correcting.entry.help')}</p>
</Sheet>
