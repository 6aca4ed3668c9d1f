<script lang="ts">
  import { untrack } from 'svelte';
  import { roundsOf, type Challenge } from '$lib/api/challenges';
  import { plural, rich, sentences, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { LoadedGame } from '$games/interface';
  import ChallengeGone from '$features/challenges/ChallengeGone.svelte';
  import { ChallengeFeed } from '$features/challenges/feed.svelte';
  import { hasAccount } from '../form/audience';
  import Report from '../report/Report.svelte';
  import { ReportState } from '../report/reportState.svelte';
  import { nameOf, stateOf } from '../wording';
  import Invitation from './Invitation.svelte';
  import Settings from './Settings.svelte';

  const { loaded, game }: { loaded: Challenge; game: LoadedGame } = $props();

  const feed = new ChallengeFeed(
    untrack(() => loaded),
    true,
  );
  const report = new ReportState(feed);
  $effect(() => untrack(() => feed.watch()));

  const { challenge } = $derived(feed);
  const title = $derived(nameOf(challenge, game.title));
  const what = $derived(
    challenge.title
      ? plural('{game}: {count} round.', '{game}: {count} rounds.', roundsOf(challenge), {
          game: game.title,
        })
      : plural('{count} round.', '{count} rounds.', roundsOf(challenge)),
  );
</script>

{#if feed.deleted}
  <ChallengeGone />
{:else}
  <Page {title} subtitle={sentences(what, `${stateOf(challenge)}.`)}>
    <nav aria-label={t('This challenge')}>
      {#if challenge.group}
        <a class="button quiet small" href={links.group(challenge.group)}>
          <Icon name="back" />{challenge.by_roster ? t('The class') : t('The group')}
        </a>
      {:else}
        <a class="button quiet small" href={links.newChallenge()}>
          <Icon name="back" />{t('All your challenges')}
        </a>
      {/if}
      <a class="button quiet small" href="#settings">
        {tc('heading: what can be changed', 'Settings')}<Icon name="down" />
      </a>
    </nav>
    {#if !hasAccount()}
      <p class="muted centred">
        <Rich
          text={rich(
            'This challenge and its marks live only in this browser until you <link>sign up</link>.',
          )}
        >
          {#snippet link(text)}<a href={links.signUp(here())}>{text}</a>{/snippet}
        </Rich>
      </p>
    {/if}
    {#if challenge.pace === 'live'}
      <a class="button primary" href={links.live(challenge.id)}>
        {challenge.status === 'open' ? t('Back to the game') : t('Back to the podium')}
      </a>
    {:else if challenge.status === 'open'}
      <Invitation
        {challenge}
        {title}
        players={report.players?.length ?? 0}
        crowded={report.crowded}
      />
    {/if}
    <Report {report} {game} {title} />
    <div id="settings">
      <Settings {challenge} {game} onchange={(changed) => feed.accept(changed)} />
    </div>
  </Page>
{/if}

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-4));
  }
</style>
