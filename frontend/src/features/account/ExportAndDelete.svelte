<!-- @component Taking your data away, and having it destroyed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { api } from '$lib/api/client';
  import { mayHaveBeenDone } from '$lib/api/errors';
  import { t } from '$lib/i18n';
  import type { User } from '$lib/identity/current.svelte';
  import PasswordField from '$lib/identity/PasswordField.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Download from '$lib/ui/Download.svelte';
  import Section from '$lib/ui/Section.svelte';

  const { user, ondeleted }: { user: User; ondeleted: () => Promise<void> } = $props();
  const action = $derived(user.guest ? t('Delete my games') : t('Delete my account'));

  let confirming = $state(false);
  let password = $state('');

  async function deleteUser() {
    try {
      await api.post('/users/me/delete', { body: user.guest ? {} : { password } });
    } catch (error) {
      if (!mayHaveBeenDone(error)) throw error;
      throw t(
        'No answer came, so everything may have been deleted. Press the button again to make sure.',
      );
    }
    // Nothing behind an open dialog can take the focus.
    confirming = false;
    await tick();
    await ondeleted();
  }
</script>

<div class="columns">
  <Section title={t('Your data')}>
    <p>{t('Everything that the house knows about you, in one JSON file.')}</p>
    <Download
      label={t('Download everything')}
      name="parlour.json"
      load={(request) => api.get('/users/me/export', request)}
    />
  </Section>
  <Section title={t('Leaving for good')}>
    <p>{t('The house forgets you entirely, and will deny that you ever met.')}</p>
    <button class="button destructive" onclick={() => (confirming = true)}>{action}</button>
  </Section>
</div>

{#if confirming}
  <Confirm
    title={t('Delete everything?')}
    action={t('Delete it all, for good')}
    onconfirm={deleteUser}
    onclose={() => ((confirming = false), (password = ''))}
  >
    <p>{t('Your games, scores, packs and challenges all go, and nobody can bring them back.')}</p>
    {#if !user.guest}
      <input hidden readonly name="username" autocomplete="username" value={user.username} />
      <PasswordField label={t('Your password')} name="password" bind:value={password} />
    {/if}
  </Confirm>
{/if}
