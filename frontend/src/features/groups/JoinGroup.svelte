<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import type { Group } from '$lib/api/groups';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { picked } from '$lib/identity/handover';
  import { asUser } from '$lib/identity/user';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { here, navigate } from '$lib/router.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Page from '$lib/ui/Page.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  const { group, challenge }: { group: Group; challenge: Challenge | null } = $props();
  const account = current.user?.guest === false ? current.user : undefined;
  let name = $state(account?.username ?? picked?.name ?? '');

  async function join() {
    const request = { path: { id: group.id }, body: { code: group.code, name }, retry: true };
    await asUser(() => api.post('/groups/{id}/members', request));
    const isOn = challenge?.pace === 'live' && challenge.status === 'open';
    navigate(isOn ? links.live(challenge.id) : links.group(group.id), { replace: true });
  }
</script>

<Page title={group.name} subtitle={t('You are expected. No account needed.')} narrow>
  <WhoIsPlaying />
  <div class="panel">
    <Form action={t('Join the group')} variant="primary large" onsubmit={join}>
      <TextField
        label={t('What is your name?')}
        note={t('The others in the group will see it, and your results.')}
        name="name"
        maxlength={24}
        autocapitalize="words"
        required
        bind:value={name}
      />
    </Form>
  </div>
  {#if !account}
    <p class="muted centred">
      <Rich
        text={rich(
          '<login>Log in</login> first, if you have an account. If you are in this group on another device, get a code under Account there, and <link>type it here</link>.',
        )}
      >
        {#snippet login(text)}<a href={links.logIn(here())}>{text}</a>{/snippet}
        {#snippet link(text)}<a href={links.join()}>{text}</a>{/snippet}
      </Rich>
    </p>
  {/if}
</Page>
