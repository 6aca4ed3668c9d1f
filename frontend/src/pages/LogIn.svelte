<script lang="ts">
  import { api, call } from '../api/client';
  import { asUser, loadUser } from '../api/user.svelte';
  import { address } from '../router.svelte';
  import Warning from '../ui/Warning.svelte';
  import Form from '../ui/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import AlreadyLoggedIn from './accounts/AlreadyLoggedIn.svelte';
  import { signupIsOpen, finishLogin } from './accounts/login';
  import PasswordField from './accounts/PasswordField.svelte';
  import UsernameField from './accounts/UsernameField.svelte';

  const body = $state({ username: '', password: '' });

  async function hasGuestGames() {
    if (!(await loadUser())?.guest) return false;
    const params = { query: { limit: 1 } };
    return (await asUser(() => call(api.GET('/api/v1/sessions', { params })))).items.length > 0;
  }

  const logIn = async () =>
    finishLogin((await call(api.POST('/api/v1/auth/login', { body }))).user);
</script>

<Page title="Log in" subtitle="Welcome back. Your chair has been kept more or less warm." narrow>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), hasGuestGames()])}>
    {#snippet children([user, open, hasGames])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else}
        <div class="card stack">
          {#if hasGames}
            <Warning>
              <b>The games that you played here as a guest stay behind</b> if you log in, and cannot
              be fetched later.
              {#if open}<a href="/signup{address.search}">Sign up instead</a> to keep them.{/if}
            </Warning>
          {/if}
          <Form action={hasGames ? 'Log in and leave them behind' : 'Log in'} onsubmit={logIn}>
            <UsernameField bind:value={body.username} />
            <PasswordField label="Password" name="password" bind:value={body.password} />
          </Form>
          <p class="muted">Forgotten your password? Whoever runs this server can reset it.</p>
        </div>
        {#if open}
          <p class="other">New here? <a href="/signup{address.search}">Sign up</a></p>
        {/if}
      {/if}
    {/snippet}
  </Loader>
</Page>

<style>
  .other {
    text-align: center;
  }
</style>
