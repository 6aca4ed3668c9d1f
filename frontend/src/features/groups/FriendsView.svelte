<!-- @component A family or friends: what is on, their week, the table across their nights, and the way in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { pageOf } from '$lib/api/challenges';
  import { sharedAddress } from '$lib/api/server.svelte';
  import { list, t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import { momentOf } from '$lib/ui/dates';
  import Copyable from '$lib/ui/Copyable.svelte';
  import FullScreenQrCode from '$lib/ui/FullScreenQrCode.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Ranking from '$lib/ui/Ranking.svelte';
  import Section from '$lib/ui/Section.svelte';
  import JoinSteps from '$features/challenges/JoinSteps.svelte';
  import type { GroupState } from './group.svelte';
  import GroupSettings from './GroupSettings.svelte';
  import { tableOf, winnersOf } from './marks';
  import MemberDialog from './MemberDialog.svelte';
  import Members from './Members.svelte';
  import NotYou from './NotYou.svelte';
  import OwnMembership from './OwnMembership.svelte';
  import PastShows from './PastShows.svelte';
  import Week from './Week.svelte';
  import { titleOf } from './wording';

  const { view }: { view: GroupState } = $props();
  const { group, challenges, marks, live, show } = $derived(view);
  const link = $derived(sharedAddress.origin + links.join(group.code));
  const open = $derived(challenges.filter(({ status }) => status === 'open'));
  const past = $derived(challenges.filter(({ status }) => status === 'closed'));
  const table = $derived(
    tableOf(
      // A show counts as one game.
      marks.map((row) => ({
        ...row,
        rounds: row.rounds + row.shows,
        won: row.won + row.shows_won,
      })),
    ).map((row) => ({ ...row, played: row.rounds, me: row.member === group.member })),
  );

  let opened = $state<string>();

  onMount(() => view.watch());
</script>

<Page title={group.name} subtitle={t('I keep the score. The rematch is up to you.')}>
  {#if group.mine || open.length || show}
    <section class="panel row fill" aria-label={t('What is on')}>
      {#if show}
        <a class="button primary large" href={links.show(show.id)}>
          {t('Join the show')}<Icon name="forward" />
        </a>
      {/if}
      {#each open as challenge (challenge.id)}
        <a class="button primary large" href={pageOf(challenge)}>
          {challenge.pace === 'live' ? t('Join the live game') : titleOf(challenge)}
          <Icon name="forward" />
        </a>
      {/each}
      {#if group.mine}
        <a
          class={['button', { primary: !live && !show }]}
          href={links.newLiveGame({ group: group.id })}
        >
          <Icon name="people" />{t('Start a games night')}
        </a>
        <a class="button" href={links.newShow({ group: group.id })}>{t('Put on a show')}</a>
        <a class="button" href={links.newChallenge({ source: 'drawn', group: group.id })}>
          {t('Set a challenge')}
        </a>
      {/if}
    </section>
  {/if}
  {#key marks.map(({ name }) => name).join()}<Week {group} />{/key}
  {#if challenges.length || marks.some(({ shows }) => shows)}
    <Section title={tc('a group’s league table', 'The table')}>
      <p class="muted">{t('Across all your games nights, shows and challenges.')}</p>
      <Ranking rows={table}>
        {#snippet name(row)}<bdi>{row.name}</bdi>{/snippet}
      </Ranking>
    </Section>
  {/if}
  {#if past.length}
    <Section title={t('Past nights')}>
      <ul class="columns">
        {#each past as challenge (challenge.id)}
          {const winners = $derived(challenge.private ? [] : winnersOf(marks, challenge.id))}
          <li>
            <a href={pageOf(challenge)}>
              <bdi>{challenge.title ?? momentOf(challenge.created_at)}</bdi>
            </a>
            {#if winners.length}<p class="muted">
                {t('Won by {names}', { names: list(winners) })}
              </p>{/if}
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
  <PastShows shows={view.shows} />
  <Section title={t('Invite somebody')}>
    <Copyable label={t('The group’s link')} text={link} />
    <div>
      <FullScreenQrCode title={group.name} {link}><JoinSteps code={group.code} /></FullScreenQrCode>
    </div>
    <LocalAddressWarning />
  </Section>
  {#if group.mine}
    <Members {view} onmember={(member) => (opened = member)} />
    <GroupSettings {view} />
  {:else if current.user?.seat === group.id}
    <NotYou />
  {:else}
    <OwnMembership {view} />
  {/if}
</Page>

{#if opened}<MemberDialog {view} id={opened} onclose={() => (opened = undefined)} />{/if}
