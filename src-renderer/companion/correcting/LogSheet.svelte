<!-- @component The whole record, latest first. An attack is one thing in it, with its defenses and payments. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { LogLine } from '@shared/play/companion/screen';
  import { attempt } from '../../app/ipc';
  import { language, t } from '../../app/text';
  import Prose from '../../ui/Prose.svelte';
  import { groupsOf } from '../../game/groups';
  import Sheet from '../controls/Sheet.svelte';
  import Tap from '../controls/Tap.svelte';
  import { useSession } from '../session.svelte';
  import EntrySheet from './EntrySheet.svelte';
  import { misfitInWords } from './words';

  const session = useSession();
  const { gameId, revision, draft } = $derived(session.screen);
  const clock = $derived(new Intl.DateTimeFormat(language().dateLocale, { timeStyle: 'short' }));

  let log = $state.raw<LogLine[]>();
  let chosen = $state.raw<LogLine[] | null>(null);

  $effect(() => {
    void revision;
    void attempt('companion.log', { gameId }).then((lines) => (log = lines));
  });
</script>

<Sheet title={t('correcting.log.title')} width="50rem" height="40rem">
  <ol>
    {#each groupsOf(log ?? [], ({ group }) => group).reverse() as group (group[0].group)}
      <li>
        {#each groupsOf(group, ({ entry }) => entry) as lines, index (lines[0].entry)}
          {const { at, text, mark, misfits } = $derived(lines[0])}
          <div class="entry">
            <time class={['soft minor', { later: index > 0 }]}>{clock.format(at)}</time>
            <div class="grow">
              {#each lines as line, place (place)}
                <p class={mark === 'struck' ? 'soft' : line.tone}>
                  <svelte:element this={mark === 'struck' ? 's' : 'span'}>
                    <Prose text={line.text} />
                  </svelte:element>
                  {#if mark && place === 0}<span class="caption">{t(`correcting.log.${mark}`)}</span>{/if}
                </p>
              {/each}
              {#each misfits as misfit, place (place)}
                <p class="soft minor"><Prose text={misfitInWords(session.names, misfit)} /></p>
              {/each}
            </div>
            {#if mark !== 'struck' && !draft && session.offers.seats.length > 0}
              {const label = $derived(t('correcting.log.correct', { entry: text }))}
              <Tap look="quiet" icon={Pencil} {label} onclick={() => (chosen = lines)} />
            {/if}
          </div>
        {/each}
      </li>
    {:else}
      {#if log}<li>{t('companion.bar.nothingYet')}</li>{/if}
    {/each}
  </ol>
</Sheet>
{#if chosen}<EntrySheet lines={chosen} onback={() => (chosen = null)} />{/if}

<style>
  li {
    border-bottom: 1px solid var(--line);
    user-select: text;
  }
  .entry {
    display: flex;
    gap: 1rem;
    align-items: center;
    min-height: 2.2rem;
  }
  time {
    flex: none;
  }
  .later {
    visibility: hidden;
  }
  .caption {
    margin-left: 0.4rem;
    white-space: nowrap;
  }
  .turn,
  .end {
    color: var(--gold);
    font-weight: 700;
  }
  .quiet {
    color: var(--ink-soft);
  }
  .attack,
  .cataclysm {
    color: var(--warning);
  }
  .set {
    color: var(--good);
  }
</style>
