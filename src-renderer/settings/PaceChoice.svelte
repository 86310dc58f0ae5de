<script lang="ts">
  import { PACES } from '@shared/app/preferences';
  import { preferences, setPreferences } from '../app/preferences.svelte';
  import { t } from '../app/text';
  import Choice from '../ui/Choice.svelte';
</script>

<span data-host-only>
  <Choice
    label={t('settings.pace')}
    options={PACES.map((pace) => [pace, t(`settings.pace.${pace}`)] as const)}
    bind:value={() => preferences.pace, (pace) => setPreferences({ pace })}
  />
</span>
