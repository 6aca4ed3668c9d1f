<script lang="ts">
  import { api } from '$lib/api/client';
  import { phraseLanguage } from '$lib/api/games';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Letters from '$features/lists/Letters.svelte';
  import { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import NameField from './NameField.svelte';
  import { defaultName, defaultSettings } from './packs';

  const list = new List('phrases');
  phraseLanguage().then(
    (language) => (list.language = language),
    () => {},
  );
  let name = $state('');

  async function send() {
    const from = address.pathname;
    await list.confirmed('list');
    const settings = {
      ...list.letters(defaultSettings()),
      name: name.trim() || undefined,
      language: await phraseLanguage(),
    };
    const { id } = await api.post('/packs', {
      ...list.form(settings, defaultName()),
      form: 'pack',
    });
    if (address.pathname === from) navigate(links.editPack(id));
  }
</script>

<Section title={t('A new pack')}>
  <p>
    <Rich text={rich('Bring a list that you have, or <link>type one from nothing</link>.')}>
      {#snippet link(text)}<a href={links.newPack()}>{text}</a>{/snippet}
    </Rich>
  </p>
  <Form action={t('Make the pack')} onsubmit={send}>
    <ListStep {list} label={t('Your list')} name="list">
      <Letters {list} otherwise={defaultSettings()} />
    </ListStep>
    <NameField
      bind:name
      note={list.file
        ? t('Left empty, it is named after the file.')
        : t('Left empty, it is “{name}”.', { name: defaultName() })}
    />
  </Form>
</Section>
