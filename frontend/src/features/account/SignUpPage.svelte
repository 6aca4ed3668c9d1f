<script lang="ts">
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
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

<Page
  title={tc('button or title', 'Sign up')}
  subtitle={t('A name for the book, please. The house asks nothing else.')}
  narrow
>
  <Loader load={() => Promise.all([loadUser(), signupIsOpen(), guestsNickname()])}>
    {#snippet children([user, open, nickname])}
      {#if user && !user.guest}
        <AlreadyLoggedIn {user} />
      {:else if !open}
        <HostMessage
          says={t('The book is closed: this parlour takes no new accounts. Guests still play.')}
        >
          <a class="button primary" href={links.home()}>{t('Play as a guest')}</a>
          <a class="button" href={links.logIn(nextPage())}>{tc('button or title', 'Log in')}</a>
        </HostMessage>
      {:else}
        <div class="card stack">
          <p>
            {t('Play on any device, stand on the leaderboards and bring your own phrases.')}
            {#if user}{t(
                'Every game that you have played here comes with you, even one under way.',
              )}{/if}
          </p>
          {#if nickname}
            <p class="row">
              <span>
                <Rich
                  text={rich('You have been playing as <bdi>{name}</bdi>.', { name: nickname })}
                />
              </span>
              <button class="button small" onclick={() => leaving.run(handOver)}>
                {t('Not you?')}
              </button>
            </p>
            <ErrorMessage error={leaving.error} />
          {/if}
          <Form
            action={tc('button or title', 'Sign up')}
            onsubmit={() => enterAndReturn(() => signUp({ ...body }))}
          >
            <UsernameField
              note={t('3 to 24 letters, digits, _ or -. Other players will see it.')}
              bind:value={body.username}
            />
            <PasswordField label={t('Password')} name="password" isNew bind:value={body.password} />
            <Checkbox
              label={t('This account is for a bot')}
              note={t('Programs are ranked apart from people.')}
              bind:checked={body.bot}
            />
          </Form>
        </div>
        <p class="centred">
          <Rich text={rich('Already in the book? <link>Log in</link>')}>
            {#snippet link(text)}<a href={links.logIn(nextPage())}>{text}</a>{/snippet}
          </Rich>
        </p>
      {/if}
    {/snippet}
  </Loader>
</Page>
