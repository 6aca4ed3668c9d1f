<script lang="ts">
  import { practiceWords, practise } from '$lib/api/groups';
  import { t } from '$lib/i18n';
  import Form from '$lib/ui/Form.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Section from '$lib/ui/Section.svelte';
  import PracticeWords from './PracticeWords.svelte';

  const { id }: { id: string } = $props();
</script>

<Loader load={() => practiceWords(id)}>
  {#snippet children({ items })}
    {#if items.length}
      <Section title={t('Your tricky words')}>
        <Form action={t('Practise my words')} variant="primary large" onsubmit={() => practise(id)}>
          <p>{t('Win a word with no hint and no wrong spelling, and it leaves your list.')}</p>
        </Form>
        <PracticeWords words={items} />
      </Section>
    {/if}
  {/snippet}
</Loader>
