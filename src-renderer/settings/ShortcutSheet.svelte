<script lang="ts">
  import { keyName, shortcutGroups } from '../app/keys.svelte';
  import { say, t } from '../app/text';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('shortcuts.title')} {onclose} width="54rem">
  <p class="soft">{t('shortcuts.tab')}</p>
  <div class="groups">
    {#each shortcutGroups() as group (group)}
      <section>
        <h3 class="gold">{say(group.title)}</h3>
        <dl>
          {#each group.shortcuts as { keys, label, written }, index (index)}
            <dt>
              {#each written ? [say(written)] : keys.map(keyName) as name (name)}<kbd>{name}</kbd>{/each}
            </dt>
            <dd>{say(label)}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(21rem, 1fr));
    gap: 1.2rem 2rem;
    margin-top: 1rem;
  }
  h3 {
    margin-bottom: 0.5rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.9rem;
    align-items: center;
  }
  dt {
    display: flex;
    gap: 0.3rem;
    justify-content: end;
    font-size: var(--text-lg);
  }
</style>
