<script lang="ts">
  import { api } from '$lib/api/client';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { wasShared } from '$lib/identity/handover';
  import { enterAndReturn, guestsNickname, signupIsOpen } from '$lib/identity/login';
  import PasswordField from '$lib/identity/PasswordField.svelte';
  import { loadUser, logIn } from '$lib/identity/user';
  import UsernameField from '$lib/identity/UsernameField.svelte';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { nextPage } from '$lib/router.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import AlreadyLoggedIn from './AlreadyLoggedIn.svelte';

  const body = $state({ username: '', password: '' });
  let bringGuest = $state(!wasShared.get());

  $effect(() => {
    if (current.interruption?.kind === 'login_ended') body.username = current.interruption.username;
  });

  /** The label of the offer, if the guest has anything to bring. */
  async function offerToBring() {
    const user = await loadUser();
    if (!user?.guest || user.seat) return;
    const [nickname, ...lists] = await Promise.all([
      guestsNickname(),
      api.get('/sessions', { query: { limit: 1 } }),
      api.get('/challenges', { query: { limit: 1 } }),
    ]);
    if (nickname)
      return t('Bring this guest’s games and challenges, played as {name}', { name: nickname });
    if (lists.some(({ items }) => items.length))
      return t('Bring this guest’s games and challenges');
  }
</script>

<Page
  title={tc('button or title', 'Log in')}
  subtitle={t('Welcome back. Your chair has been kept more or less warm.')}
  narrow
>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), offerToBring()])}>
    {#snippet children([user, open, offer])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else}
        <div class="card stack">
          <Form
            action={tc('button or title', 'Log in')}
            onsubmit={() =>
              enterAndReturn(() => logIn({ ...body, bring_guest: !!offer && bringGuest }))}
          >
            <UsernameField bind:value={body.username} />
            <PasswordField label={t('Password')} name="password" bind:value={body.password} />
            {#if offer}
              <Checkbox
                label={offer}
                note={t(
                  'They become your account’s. A guest who is not brought can still be picked on this device.',
                )}
                bind:checked={bringGuest}
              />
            {/if}
          </Form>
          <p class="muted">
            {t('Forgotten your password? Whoever runs this server can reset it.')}
          </p>
        </div>
        {#if open && !user?.seat}
          <p class="centred">
            <Rich text={rich('New here? <link>Sign up</link>')}>
              {#snippet link(text)}<a href={links.signUp(nextPage())}>{text}</a>{/snippet}
            </Rich>
          </p>
        {/if}
        <WhoIsPlaying page={nextPage() ?? links.home()} />
      {/if}
    {/snippet}
  </Loader>
</Page>
