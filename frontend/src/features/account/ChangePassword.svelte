<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { hasCode, mayHaveBeenDone } from '$lib/api/errors';
  import { t } from '$lib/i18n';
  import PasswordField from '$lib/identity/PasswordField.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';

  const { username, onchanged }: { username: string; onchanged: () => void } = $props();
  const EMPTY = { current_password: '', new_password: '' };

  let body = $state({ ...EMPTY });
  let changed = $state(false);
  /** A change that was sent, and may have been made. */
  let unanswered: Schemas['PasswordChange'] | undefined;

  async function send(change: Schemas['PasswordChange']) {
    await api.put('/users/me/password', { body: change });
  }

  async function change() {
    changed = false;
    const asked = { ...body };
    try {
      await send(asked).catch((error) => {
        if (!hasCode(error, 'wrong_credentials')) throw error;
        if (asked.current_password !== unanswered?.current_password) throw error;
        // If that change was made, its new password is the current one.
        return send({ ...asked, current_password: unanswered.new_password });
      });
    } catch (error) {
      if (!mayHaveBeenDone(error)) throw error;
      unanswered = asked;
      throw t(
        'No answer came, so your password may have changed. Press the button again to make sure.',
      );
    }
    unanswered = undefined;
    body = { ...EMPTY };
    changed = true;
    onchanged();
  }
</script>

<Section title={t('Password')}>
  <Form action={t('Change the password')} variant="plain" onsubmit={change}>
    <!-- This tells a password manager which entry to update. -->
    <input hidden readonly name="username" autocomplete="username" value={username} />
    <PasswordField
      label={t('Current password')}
      name="current_password"
      bind:value={body.current_password}
    />
    <PasswordField
      label={t('New password')}
      name="new_password"
      isNew
      bind:value={body.new_password}
    />
  </Form>
  <p class={['muted', { good: changed }]} role="status">
    {changed
      ? t('Changed. Your other devices are logged out, and your API tokens have ended.')
      : t('A change logs out your other devices, and ends your API tokens.')}
  </p>
</Section>
