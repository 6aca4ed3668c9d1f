<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { language as pageLanguage, t } from '$lib/i18n';
  import AccountRequired from '$lib/identity/AccountRequired.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { address, navigate, setQuery } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { List } from '$features/lists/list.svelte';
  import LanguageField from './LanguageField.svelte';
  import { sendNames } from './names';
  import NamesField from './NamesField.svelte';

  const account = $derived(current.user?.guest === false ? current.user : undefined);
  const kind = $derived(address.searchParams.get('kind') === 'friends' ? 'friends' : 'class');
  const list = new List('names');
  let name = $state('');
  let language = $state(pageLanguage);
  let nickname = $derived(account?.username ?? '');

  const send = (more: Partial<Schemas['NewGroup']>) =>
    asUser(() => api.post('/groups', { body: { name, kind, language, ...more }, form: 'group' }));

  async function create() {
    const from = address.pathname;
    const { id } = await (kind === 'class'
      ? sendNames(list, (names) => send({ names }))
      : send({ nickname }));
    if (address.pathname === from) navigate(links.group(id));
  }
</script>

<Section title={t('A new group')}>
  <Choice
    label={t('Who is it for?')}
    options={[
      { value: 'class', text: t('A class') },
      { value: 'friends', text: t('Family or friends') },
    ]}
    bind:value={() => kind, (chosen) => setQuery('kind', chosen)}
  />
  {#if kind === 'friends'}
    <p>{t('They join by its link, with no account, and see each other’s results.')}</p>
    <Form action={t('Make the group')} onsubmit={create}>
      <TextField
        label={t('Name of the group')}
        name="name"
        maxlength={80}
        required
        bind:value={name}
      />
      <TextField
        label={t('Your name in it')}
        name="nickname"
        maxlength={24}
        required
        bind:value={nickname}
      />
      <LanguageField bind:value={language} />
    </Form>
  {:else if account}
    <p>{t('Each pupil gets one card for the whole year, and sees only their own marks.')}</p>
    <Form action={t('Make the class')} onsubmit={create}>
      <TextField
        label={t('Name of the class')}
        name="name"
        maxlength={80}
        required
        bind:value={name}
      />
      <LanguageField bind:value={language} />
      <NamesField {list} title={name} {language} />
    </Form>
  {:else}
    <AccountRequired
      why={t('A class needs an account, so that its marks are still yours next term.')}
    />
  {/if}
</Section>
