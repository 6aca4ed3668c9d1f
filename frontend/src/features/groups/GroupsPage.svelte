<script lang="ts">
  import { listGroups, type Group } from '$lib/api/groups';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import NewGroup from './NewGroup.svelte';

  function noteOn({ kind, one_off }: Group) {
    if (one_off) return t('A class list, made for one challenge');
    return kind === 'class' ? t('A class') : t('Family or friends');
  }
</script>

<Page
  title={t('Groups')}
  subtitle={t('For those who come back. I shall remember the names, and keep the score.')}
>
  <Loader load={listGroups}>
    {#snippet children(groups)}
      {#if groups.length}
        <Section title={t('Your groups')}>
          <ul class="columns">
            {#each groups as group (group.id)}
              <li>
                <a href={links.group(group.id)}><b><bdi>{group.name}</bdi></b></a>
                <p class="muted">{noteOn(group)}</p>
              </li>
            {/each}
          </ul>
        </Section>
      {/if}
      <NewGroup />
    {/snippet}
  </Loader>
</Page>
