<!-- @component The host, on why the visitor cannot play a challenge and what they can do. -->
<script lang="ts">
  import type { Entry } from '$lib/api/challenges';
  import { t } from '$lib/i18n';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import PlayingAs from '$games/PlayingAs.svelte';
  import CodeForm from './CodeForm.svelte';
  import { obstacleOf } from './participation';

  const { details }: { details: Entry & { closed: boolean } } = $props();
  const obstacle = $derived(obstacleOf(details));

  const SAYS = {
    barred: t(
      'Whoever set this challenge has taken your name off it. If that is a mistake, do tell them.',
    ),
    closed: t(
      'This challenge has closed, I am afraid. Whoever set it can open it again, if you ask nicely.',
    ),
    locked: t(
      'The door is locked, so nobody new can join just now. Ask whoever set it to let you in, and try again.',
    ),
  };
</script>

{#if obstacle === 'group' && !details.challenge.by_roster}
  <HostMessage
    says={t('This is for a group of friends. Type its code, or ask one of them for its link.')}
  >
    <CodeForm label={t('Your code')} main />
  </HostMessage>
  <WhoIsPlaying challenge={details.challenge.id} onlyEntered />
{:else if obstacle === 'group'}
  <HostMessage
    says={details.closed
      ? t('This challenge has closed. Your own code will still show how you did.')
      : t(
          'Everybody here has a code of their own. Type yours, and I shall find your place. If you have begun, nothing is lost.',
        )}
  >
    <CodeForm label={t('Your code')} main />
  </HostMessage>
{:else if obstacle}
  <HostMessage says={SAYS[obstacle]}>
    {#if obstacle === 'locked'}
      <button class="button primary" onclick={() => location.reload()}>{t('Try again')}</button>
    {/if}
    <a class="button" href={links.join()}>{t('I have another code')}</a>
    {#if obstacle === 'barred'}<div><PlayingAs entry={details} compact /></div>{/if}
  </HostMessage>
  <WhoIsPlaying challenge={details.challenge.id} onlyEntered />
{/if}

<style>
  div {
    display: grid;
    flex-basis: 100%;
    justify-content: center;
  }
</style>
