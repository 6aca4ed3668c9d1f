<!-- @component Asks a guest who has set a challenge to sign up, before the device changes hands. -->
<script lang="ts">
  import { t, tc } from '../i18n';
  import { links } from '../links';
  import { here } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import { signupIsOpen } from './login';
  import PasswordField from './PasswordField.svelte';
  import { signUp } from './user';
  import UsernameField from './UsernameField.svelte';

  const { onanswer }: { onanswer: (goOn: boolean) => void } = $props();
  const body = $state({ username: '', password: '' });

  async function protect() {
    await signUp({ ...body });
    onanswer(true);
  }
</script>

<Dialog title={t('Choose a password first')} onclose={() => onanswer(false)}>
  <p>
    {t(
      'You have set a challenge as a guest. Without a password, the next player here can pick you, and see its answers and marks.',
    )}
  </p>
  <Loader load={signupIsOpen}>
    {#snippet children(open)}
      {#if open}
        <Form action={t('Sign up and hand over')} onsubmit={protect}>
          <UsernameField bind:value={body.username} />
          <PasswordField label={t('Password')} name="password" isNew bind:value={body.password} />
        </Form>
      {/if}
    {/snippet}
  </Loader>
  <div class="row">
    <button class="button small" onclick={() => onanswer(false)}>{t('Not now')}</button>
    <a class="button small" href={links.logIn(here())} onclick={() => onanswer(false)}>
      {t('I have an account')}
    </a>
    <button class="button small" onclick={() => onanswer(true)}>
      {tc('button: pass the device on with no password', 'Hand over without one')}
    </button>
  </div>
</Dialog>
