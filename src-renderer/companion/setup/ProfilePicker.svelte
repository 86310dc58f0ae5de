<!-- @component Which physical deck is on the table, for people who play with more than one. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { onMount } from 'svelte';
  import { DECK_LIMITS } from '@shared/game/cards';
  import { FIRST_PROFILE_NAME, type CardProfile } from '@shared/play/companion/our-cards';
  import { nameKey } from '@shared/play/players';
  import { attempt } from '../../app/ipc';
  import { t } from '../../app/text';
  import Dialog from '../../ui/Dialog.svelte';
  import Tap from '../controls/Tap.svelte';
  import { profileInWords } from '../words';

  interface Props {
    name: string;
    /** Told of the saved profile that the name means, if there is one. */
    onprofile: (profile: CardProfile | undefined) => void;
  }

  let { name = $bindable(), onprofile }: Props = $props();
  const id = $props.id();
  let profiles = $state.raw<CardProfile[]>([]);
  let forgetting = $state.raw<CardProfile | null>(null);
  const profile = $derived(
    profiles.find((saved) => nameKey(saved.name) === nameKey(name.trim() || FIRST_PROFILE_NAME)),
  );

  async function load(): Promise<void> {
    profiles = (await attempt('companion.profiles', null)) ?? [];
  }

  async function forget(profileId: string): Promise<void> {
    forgetting = null;
    await attempt('companion.forgetProfile', { id: profileId });
    await load();
  }

  onMount(load);
  $effect(() => onprofile(profile));
</script>

<div class="profile stack">
  <label class="caption" for={id}>{t('companionSetup.profile.name')}</label>
  <div class="line wrap">
    <input
      class="grow"
      {id}
      maxlength={DECK_LIMITS.name}
      placeholder={t('ourCards.title')}
      bind:value={() => profileInWords(name), (typed) => (name = typed)}
    />
    {#if profile}
      <Tap
        look="quiet"
        icon={Trash}
        label={t('companionSetup.profile.forget')}
        onclick={() => (forgetting = profile)}
      />
    {/if}
  </div>
  <p class="soft minor">
    {#if profile}
      {const { colors, actions } = $derived(profile.cards)}
      {t('companionSetup.profile.learned', { colors: Object.keys(colors).length, named: actions.length })}
    {:else}
      {t('companionSetup.profile.new')}
    {/if}
  </p>
  <div class="line wrap">
    {#each profiles.filter((saved) => saved !== profile) as saved (saved.id)}
      <Tap onclick={() => (name = saved.name)}>
        {t('companionSetup.profile.use', { name: profileInWords(saved.name) })}
      </Tap>
    {/each}
  </div>
</div>

{#each forgetting ? [forgetting] : [] as doomed (doomed.id)}
  <Dialog
    title={t('companionSetup.forget.title', { name: profileInWords(doomed.name) })}
    onclose={() => (forgetting = null)}
  >
    <p>{t('companionSetup.forget.help')}</p>
    {#snippet footer()}
      <Tap data-autofocus onclick={() => (forgetting = null)}>{t('companionSetup.forget.no')}</Tap>
      <Tap look="danger" onclick={() => forget(doomed.id)}>{t('companionSetup.forget.yes')}</Tap>
    {/snippet}
  </Dialog>
{/each}

<style>
  .profile {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
  .line {
    display: flex;
    gap: 0.3rem;
  }
</style>
