<script lang="ts">
  import { untrack } from 'svelte';
  import { roundsOf, type Challenge } from '$lib/api/challenges';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { capitalise, count } from '$lib/ui/words';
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
  const rounds = $derived(capitalise(count(roundsOf(challenge), 'round')));
  const what = $derived(
    challenge.title ? `${rounds} of ${game.title.replace(/^The/, 'the')}` : rounds,
  );
</script>

{#if feed.deleted}
  <ChallengeGone />
{:else}
  <Page {title} subtitle="{what}. {stateOf(challenge)}.">
    <nav aria-label="This challenge">
      {#if challenge.group}
        <a class="button quiet small" href={links.group(challenge.group)}>
          <Icon name="back" />{challenge.by_roster ? 'The class' : 'The group'}
        </a>
      {:else}
        <a class="button quiet small" href={links.newChallenge()}>
          <Icon name="back" />All your challenges
        </a>
      {/if}
      <a class="button quiet small" href="#settings">Settings<Icon name="down" /></a>
    </nav>
    {#if !hasAccount()}
      <p class="muted centred">
        This challenge and its marks live only in this browser until you
        <a href={links.signUp(here())}>sign up</a>.
      </p>
    {/if}
    {#if challenge.pace === 'live'}
      <a class="button primary" href={links.live(challenge.id)}>
        {challenge.status === 'open' ? 'Back to the game' : 'Back to the podium'}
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
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-4));
  }
</style>
