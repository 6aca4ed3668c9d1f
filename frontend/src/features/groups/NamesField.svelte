<script lang="ts">
  import { language as pageLanguage, t } from '$lib/i18n';
  import { loadTranslator } from '$lib/i18n/other';
  import type { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import Card from './Card.svelte';

  interface Props {
    list: List;
    title?: string;
    /** That of the cards. */
    language?: string;
  }
  const { list, title = '', language = pageLanguage }: Props = $props();
</script>

<ListStep
  {list}
  label={t('Their names')}
  name="roster"
  noun="name"
  note={t('Each gets a card with a personal code, and needs no account.')}
>
  {#snippet card(name)}
    {#await loadTranslator(language) then say}
      <ul class="plain">
        <Card {name} {title} {language} {say} code="XXXXXXXXXX" forBots={false} />
      </ul>
    {/await}
  {/snippet}
</ListStep>
