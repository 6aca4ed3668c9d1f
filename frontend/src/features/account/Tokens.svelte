<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { ifFound, mayHaveBeenDone } from '$lib/api/errors';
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
      throw `No answer came. A token may have been made, and it cannot be shown. If a new “${name}” is listed below, revoke it before you make another.`;
    }
    name = '';
    reload();
  }
</script>

<Section title="API tokens">
  <p>
    A token lets a script play as you, but not manage your account.
    <a href={links.docs()}>The API docs</a> show how.
  </p>
  <Form action="Make a token" variant="plain" onsubmit={issue}>
    <TextField label="What it is for" name="name" maxlength={80} required bind:value={name} />
  </Form>
  <DeletableList
    {load}
    empty="No tokens. You do all your own guessing."
    more="More tokens"
    describe={({ name, created_at }) => ({ name, note: `Made on ${dayOf(created_at)}` })}
    verb="Revoke"
    warning="Whatever uses this token is shown the door at once."
    remove={revoke}
    bind:this={list}
  />
</Section>

{#if issued}
  <Dialog title="Shown this once" onclose={() => (issued = undefined)}>
    <p>Copy it now, and keep it as you would a password. The house keeps no copy.</p>
    <Copyable label="Your new token" text={issued.token} />
    <button class="button primary" onclick={() => (issued = undefined)}>I have it</button>
  </Dialog>
{/if}
