<script lang="ts">
  import { api, call } from '../api/client';
  import { current, loadUser, logIn } from '../api/user.svelte';
  import { wasShared } from '../devices/handover';
  import WhoIsPlaying from '../devices/WhoIsPlaying.svelte';
  import { address, returnAddress } from '../router.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Form from '../ui/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import AlreadyLoggedIn from './accounts/AlreadyLoggedIn.svelte';
  import { enterAndReturn, guestsNickname, signupIsOpen } from './accounts/login';
  import PasswordField from './accounts/PasswordField.svelte';
  import UsernameField from './accounts/UsernameField.svelte';

  const body = $state({ username: '', password: '' });
  let bringGuest = $state(!wasShared.get());

  $effect(() => {
    if (current.interruption?.kind === 'login_ended') body.username = current.interruption.username;
  });

  /** The label of the offer, if the guest has anything to bring. */
  async function offerToBring() {
    const user = await loadUser();
    if (!user?.guest || user.seat) return;
    const params = { query: { limit: 1 } };
    const [nickname, ...lists] = await Promise.all([
      guestsNickname(),
      call(api.GET('/api/v1/sessions', { params })),
      call(api.GET('/api/v1/challenges', { params })),
    ]);
    if (nickname) return `Bring this guest’s games and challenges, played as ${nickname}`;
    if (lists.some(({ items }) => items.length)) return 'Bring this guest’s games and challenges';
  }
</script>

<Page title="Log in" subtitle="Welcome back. Your chair has been kept more or less warm." narrow>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), offerToBring()])}>
    {#snippet children([user, open, offer])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else}
        <div class="card stack">
          <Form
            action="Log in"
            onsubmit={() =>
              enterAndReturn(() => logIn({ ...body, bring_guest: !!offer && bringGuest }))}
          >
            <UsernameField bind:value={body.username} />
            <PasswordField label="Password" name="password" bind:value={body.password} />
            {#if offer}
              <Checkbox
                label={offer}
                note="They become your account’s. A guest who is not brought can still be picked on this device."
                bind:checked={bringGuest}
              />
            {/if}
          </Form>
          <p class="muted">Forgotten your password? Whoever runs this server can reset it.</p>
        </div>
        {#if open && !user?.seat}
          <p class="other">New here? <a href="/signup{address.search}">Sign up</a></p>
        {/if}
        <WhoIsPlaying page={returnAddress()} />
      {/if}
    {/snippet}
  </Loader>
</Page>

<style>
  .other {
    text-align: center;
  }
</style>
