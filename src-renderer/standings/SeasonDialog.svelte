<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { dayOf } from '@shared/data/days';
  import type { PlayerProfile } from '@shared/library/statistics';
  import { MAX_SEASON_NAME, seasonProblem, type Season } from '@shared/ratings/seasons';
  import type { Phrase } from '@shared/text/phrase';
  import { Draft } from '../app/drafts.svelte';
  import { ask, attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    /** Null for a new one. */
    season: Season | null;
    onsaved: (id: string) => void;
    onclose: () => void;
  }

  const { season, onsaved, onclose }: Props = $props();
  const blank = { name: '', first: dayOf(Date.now()), last: '', playerIds: [] as string[], withBots: false };
  const { id, ...saved } = untrack(() => season) ?? { id: crypto.randomUUID(), ...blank };
  const draft = untrack(() => new Draft(`season ${season?.id ?? 'to be'}`, saved));
  const fields = draft.value;
  let players = $state.raw<PlayerProfile[]>([]);
  let problem = $state.raw<Phrase | null>(null);

  onMount(async () => {
    players = (await attempt('players.list', null)) ?? [];
  });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if ((problem = seasonProblem({ id, ...fields }))) return;
    const reply = await ask('seasons.save', { id, ...fields });
    if (!reply.ok) return void (problem = reply.refusal.message);
    draft.settle();
    onsaved(id);
  }

  function toggle(playerId: string): void {
    const others = fields.playerIds.filter((chosen) => chosen !== playerId);
    fields.playerIds = others.length < fields.playerIds.length ? others : [...others, playerId];
  }

  function cancel(): void {
    draft.settle();
    onclose();
  }
</script>

<Dialog title={t(season ? 'standings.season.edit' : 'standings.season.new')} {onclose} width="34rem">
  <form id="season" onsubmit={save} oninput={() => (problem = null)}>
    <label class="wide">
      <span class="caption">{t('standings.season.name')}</span>
      <input
        dir="auto"
        placeholder={t('standings.season.nameHint')}
        maxlength={MAX_SEASON_NAME}
        data-autofocus
        bind:value={fields.name}
      />
    </label>
    {#each ['first', 'last'] as const as day (day)}
      <label>
        <span class="caption">{t(`standings.season.${day}`)}</span>
        <input type="date" bind:value={fields[day]} />
      </label>
    {/each}
    <fieldset class="wide">
      <legend class="caption">{t('standings.season.players')}</legend>
      <p class="soft minor">{t('standings.season.everyone')}</p>
      <div>
        {#each players as player (player.id)}
          <Button
            size="small"
            aria-pressed={fields.playerIds.includes(player.id)}
            onclick={() => toggle(player.id)}
          >
            <bdi>{player.name}</bdi>
          </Button>
        {/each}
      </div>
    </fieldset>
    <label class="wide tick">
      <input type="checkbox" bind:checked={fields.withBots} />{t('standings.season.withBots')}
    </label>
    {#if problem}<div class="wide"><Notice message={problem} /></div>{/if}
  </form>
  {#snippet footer()}
    <Button onclick={cancel}>{t('common.cancel')}</Button>
    <Button look="primary" type="submit" form="season">{t('common.save')}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.8rem;
  }
  label {
    display: grid;
    gap: 0.2rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .tick,
  fieldset div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
  }
  legend {
    padding: 0;
  }
  p {
    margin-bottom: 0.3rem;
  }
</style>
