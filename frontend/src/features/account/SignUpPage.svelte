<script lang="ts">
  import { handOver } from '$lib/identity/handover';
  import { enterAndReturn, guestsNickname, signupIsOpen } from '$lib/identity/login';
  import PasswordField from '$lib/identity/PasswordField.svelte';
  import { loadUser, signUp, unansweredSignup } from '$lib/identity/user';
  import UsernameField from '$lib/identity/UsernameField.svelte';
  import { links } from '$lib/links';
  import { nextPage } from '$lib/router.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Form from '$lib/ui/Form.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import AlreadyLoggedIn from './AlreadyLoggedIn.svelte';

  const body = $state({
    username: unansweredSignup.get()?.username ?? '',
    password: '',
    bot: false,
  });
  const leaving = new Task();
</script>

<Page title="Sign up" subtitle="A name for the book, please. The house asks nothing else." narrow>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), guestsNickname()])}>
    {#snippet children([user, open, nickname])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else if !open}
        <HostMessage
          says="The book is closed: this parlour takes no new accounts. Guests still play."
        >
          <a class="button primary" href={links.home()}>Play as a guest</a>
          <a class="button" href={links.logIn(nextPage())}>Log in</a>
        </HostMessage>
      {:else}
        <div class="card stack">
          <p>
            Play on any device, stand on the leaderboards and bring your own phrases.
            {#if user}Every game that you have played here comes with you, even one under way.{/if}
          </p>
          {#if nickname}
            <p class="row">
              <span>You have been playing as <bdi>{nickname}</bdi>.</span>
              <button class="button small" onclick={() => leaving.run(handOver)}>Not you?</button>
            </p>
            <ErrorMessage error={leaving.error} />
          {/if}
          <Form action="Sign up" onsubmit={() => enterAndReturn(() => signUp({ ...body }))}>
            <UsernameField
              note="3 to 24 letters, digits, _ or -. Other players will see it."
              bind:value={body.username}
            />
            <PasswordField label="Password" name="password" isNew bind:value={body.password} />
            <Checkbox
              label="This account is for a bot"
              note="Programs are ranked apart from people."
              bind:checked={body.bot}
            />
          </Form>
        </div>
        <p class="centred">Already in the book? <a href={links.logIn(nextPage())}>Log in</a></p>
      {/if}
    {/snippet}
  </Loader>
</Page>
