<!-- @component The ways in to a challenge. It may be projected, so it holds no personal code. -->
<script lang="ts">
  import { pageOf, type Challenge } from '$lib/api/challenges';
  import { sharedAddress } from '$lib/api/server.svelte';
  import { plural, rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { handOver } from '$lib/identity/handover';
  import { links } from '$lib/links';
  import Copyable from '$lib/ui/Copyable.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import FullScreenQrCode from '$lib/ui/FullScreenQrCode.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import { linkOptionsOf } from '$games/formParts';
  import JoinSteps from '$features/challenges/JoinSteps.svelte';
  import { isLong } from '$features/challenges/triesPlot';
  import AddNames from '$features/groups/AddNames.svelte';
  import { botCommand } from '$features/groups/wording';

  interface Props {
    challenge: Challenge;
    title: string;
    players: number;
    /** Whether there are more players than were counted. */
    crowded: boolean;
  }
  const { challenge, title, players, crowded }: Props = $props();
  const { id, code, group, locked } = $derived(challenge);
  const LinkOptions = $derived(linkOptionsOf(challenge.game));

  let query = $state('');
  const joinLink = $derived(sharedAddress.origin + links.join(code) + query);

  const lending = new Task();
  const lend = () => lending.run(() => handOver({ page: code ? pageOf(challenge) : links.join() }));
</script>

{#snippet bigScreen()}
  <FullScreenQrCode {title} link={joinLink}>
    <JoinSteps {code} />
    {#if code}
      <p class="host joined">
        {#if crowded}{plural(
            'Over {count} player so far.',
            'Over {count} players so far.',
            players,
          )}{:else if players}{plural(
            '{count} player so far.',
            '{count} players so far.',
            players,
          )}{:else}{t('Who will be first?')}{/if}
      </p>
    {/if}
  </FullScreenQrCode>
{/snippet}

<section class="panel stack" aria-label={t('How to join')}>
  {#if code}
    {#if locked}<Warning>{t('The door is locked: the code lets nobody new in.')}</Warning>{/if}
    <div class="ways row middle">
      <div class="steps"><JoinSteps {code} /></div>
      <div class="qr"><QrCode text={joinLink} /></div>
    </div>
    <div class="stack gap-2">
      <Copyable
        label={t('Or send this link')}
        text={sharedAddress.origin + links.challenge(id) + query}
      />
      {#if LinkOptions}
        <LinkOptions bind:query />
        <p class="muted">
          {t('That goes with the link and the QR code, but not with a typed code.')}
        </p>
      {/if}
    </div>
    <div class="row">
      {@render bigScreen()}
      <button class="button" onclick={lend}>{t('Lend this device')}</button>
      <a class="button" href={links.challenge(id)}>{t('Play it yourself')}</a>
    </div>
  {:else if !challenge.by_roster}
    <p class="host">{t('It is on the group’s page, for everybody in it.')}</p>
    <Copyable
      label={t('Or send them this link')}
      text={sharedAddress.origin + links.challenge(id)}
    />
    <div class="row">
      <a class="button primary" href={links.challenge(id)}>{t('Play it yourself')}</a>
    </div>
  {:else if group}
    <p class="host">
      {group === id
        ? t('Everybody on the list has a card, with a code of their own.')
        : t('It is on every pupil’s page. The cards that they have will open it.')}
    </p>
    <div class="row">
      <a class={['button', { primary: group === id }]} href={links.cards(group)}>
        <Icon name="print" />{t('Print the cards')}
      </a>
      <AddNames id={group} label={t('Add latecomers')} />
      {@render bigScreen()}
      <button class="button" onclick={lend}>{t('Lend this device')}</button>
    </div>
    <p class="muted">
      <Rich
        text={rich(
          'They go to <address></address> on any device. To play it yourself, add your own name.',
        )}
      >
        {#snippet address()}<b dir="ltr">{sharedAddress.host}{links.join()}</b>{/snippet}
      </Rich>
    </p>
  {/if}
  {#if isLong(challenge)}
    <details>
      <summary>{t('For bots')}</summary>
      <Copyable
        label={t('The line to hand out')}
        text={botCommand(
          code ?? tc('stands for a code in a command: capitals, no spaces', 'YOUR-CODE'),
        )}
      />
      <p class="muted">
        <Rich
          text={rich('It plays every round with the function <code>{name}</code> in that file.', {
            name: 'next_guess(game)',
          })}
        />
        {#if !code}{t('Each student puts in the code from their card.')}{/if}
      </p>
    </details>
  {/if}
  <ErrorMessage error={lending.error} />
  <LocalAddressWarning />
</section>

<style>
  .ways {
    gap: var(--space-4) var(--space-6);
  }

  .steps {
    flex: 1 1 18rem;
    max-width: 30rem;
  }

  .qr {
    width: clamp(9rem, 24vw, 13rem);
  }

  .row > :global(.button) {
    flex: 1 1 11rem;
  }

  section > p {
    text-align: center;
    text-wrap: balance;
  }

  .joined {
    margin-top: 2vmin;
    font-size: max(1rem, 4vmin);
  }
</style>
