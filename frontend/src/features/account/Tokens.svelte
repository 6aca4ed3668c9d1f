<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { ifFound, mayHaveBeenDone } from '$lib/api/errors';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import Copyable from '$lib/ui/Copyable.svelte';
  import { dayOf } from '$lib/ui/dates';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let name = $state('');
  let issued = $state.raw<Schemas['IssuedToken']>();
  let list: { reload(): void };

  export const reload = () => list.reload();

  const load = (cursor?: string) => api.get('/users/me/tokens', { query: { cursor } });

  const revoke = ({ id }: Schemas['ApiToken']) =>
    ifFound(api.delete('/users/me/tokens/{id}', { path: { id } }));

  async function issue() {
    try {
      issued = await api.post('/users/me/tokens', { body: { name } });
    } catch (error) {
      if (!mayHaveBeenDone(error)) throw error;
      reload();
      throw t(
        'No answer came. A token may have been made, and it cannot be shown. If a new “{name}” is listed below, revoke it before you make another.',
        { name },
      );
    }
    name = '';
    reload();
  }
</script>

<Section title={t('API tokens')}>
  <p>
    <Rich
      text={rich(
        'A token lets a script play as you, but not manage your account. <link>The API docs</link> show how.',
      )}
    >
      {#snippet link(text)}<a href={links.docs()}>{text}</a>{/snippet}
    </Rich>
  </p>
  <Form action={t('Make a token')} variant="plain" onsubmit={issue}>
    <TextField
      label={tc('label: the purpose of a token', 'What it is for')}
      name="name"
      maxlength={80}
      required
      bind:value={name}
    />
  </Form>
  <DeletableList
    {load}
    empty={t('No tokens. You do all your own guessing.')}
    more={t('More tokens')}
    describe={({ name, created_at }) => ({
      name,
      note: t('Made on {date}', { date: dayOf(created_at) }),
    })}
    wording={(name) => ({
      verb: tc('button: end an API token', 'Revoke'),
      spoken: t('Revoke {name}', { name }),
      question: t('Revoke “{name}”?', { name }),
      action: tc('button: end an API token', 'Revoke it'),
    })}
    warning={t('Whatever uses this token is shown the door at once.')}
    remove={revoke}
    bind:this={list}
  />
</Section>

{#if issued}
  <Dialog
    title={tc('title over a new token', 'Shown this once')}
    onclose={() => (issued = undefined)}
  >
    <p>{t('Copy it now, and keep it as you would a password. The house keeps no copy.')}</p>
    <Copyable label={t('Your new token')} text={issued.token} />
    <button class="button primary" onclick={() => (issued = undefined)}>
      {tc('button: I have copied the token', 'I have it')}
    </button>
  </Dialog>
{/if}
