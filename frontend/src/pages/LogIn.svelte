<script lang="ts">
  import { api, call } from '../api/client';
  import { current, loadUser, logIn } from '../api/user.svelte';
  import { address } from '../router.svelte';
  import Warning from '../ui/Warning.svelte';
  import Form from '../ui/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import AlreadyLoggedIn from './accounts/AlreadyLoggedIn.svelte';
  import { enterAndReturn, signupIsOpen } from './accounts/login';
  import PasswordField from './accounts/PasswordField.svelte';
  import UsernameField from './accounts/UsernameField.svelte';

  const body = $state({ username: '', password: '' });

  $effect(() => {
    if (current.interruption?.kind === 'login_ended') body.username = current.interruption.username;
  });

  /** What a guest would lose by logging in, in words. */
  async function leftBehind() {
    if (!(await loadUser())?.guest) return '';
    const params = { query: { limit: 1 } };
    const [games, challenges] = await Promise.all([
      call(api.GET('/api/v1/sessions', { params })),
      call(api.GET('/api/v1/challenges', { params })),
    ]);
    return [
      games.items.length && 'games that you played',
      challenges.items.length && 'challenges that you set',
    ]
      .filter(Boolean)
      .join(' and the ');
  }
</script>

<Page title="Log in" subtitle="Welcome back. Your chair has been kept more or less warm." narrow>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), leftBehind()])}>
    {#snippet children([user, open, left])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else}
        <div class="card stack">
          {#if left}
            <Warning>
              <b>The {left} here as a guest stay behind</b> if you log in, and cannot be fetched
              later.
              {#if open}<a href="/signup{address.search}">Sign up instead</a> to keep them.{/if}
            </Warning>
          {/if}
          <Form
            action={left ? 'Log in and leave them behind' : 'Log in'}
            onsubmit={() => enterAndReturn(() => logIn(body))}
          >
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
