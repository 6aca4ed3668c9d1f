<script lang="ts">
  import InviteLink from '../games/InviteLink.svelte';
  import GameIntro from '../games/GameIntro.svelte';
  import { calendarDay, dayOf, timeOf } from '../ui/dates';
  import PageLoader from '../ui/PageLoader.svelte';
  import Page from '../ui/Page.svelte';
  import StartChallenge from './challenges/StartChallenge.svelte';
  import Results from './challenges/Results.svelte';
  import { loadChallengeDetails, type ChallengeDetails } from './challenges/details';

  const { id }: { id: string } = $props();
  let loading = $derived(loadChallengeDetails(id));
  const reload = () => (loading = loadChallengeDetails(id));

  function titleOf({ challenge: { author, date }, currentDaily }: ChallengeDetails) {
    if (date) return currentDaily ? `The puzzle of ${calendarDay(date)}` : 'Today’s puzzle';
    return author?.startsWith('guest-') ? 'A challenge' : `A challenge from ${author}`;
  }

  const hasFinished = ({ session }: ChallengeDetails) => session && session.status !== 'playing';

  function subtitleOf(details: ChallengeDetails) {
    const { challenge, currentDaily, isAuthor } = details;
    const { level, ends_at } = challenge;
    if (currentDaily) return 'It has closed. Punctuality is also a game.';
    if (ends_at) return `The same for everybody, until ${timeOf(ends_at)} on ${dayOf(ends_at)}.`;
    if (isAuthor)
      return `It is set, on the ${level} level. Send the link, and try to look innocent.`;
    if (hasFinished(details)) return 'Your part is played. Now for the comparisons.';
    return `One game each, on the ${level} level. Then you may see how the others did.`;
  }
</script>

<PageLoader load={() => loading}>
  {#snippet children(details)}
    {const { game, currentDaily, isAuthor } = $derived(details)}
    {const title = $derived(titleOf(details))}
    {const finished = $derived(hasFinished(details))}
    {#snippet intro()}<GameIntro {game}>
        <StartChallenge {details} onclosed={reload} />
      </GameIntro>{/snippet}
    {#snippet inviteLink()}<InviteLink game={game.game} {title} />{/snippet}
    <Page title={isAuthor ? 'Your challenge' : title} subtitle={subtitleOf(details)}>
      {#if isAuthor}
        {@render inviteLink()}
        <Results {id} {game} />
        {@render intro()}
      {:else}
        {@render intro()}
        {#if finished || currentDaily}<Results {id} {game} />{/if}
        {#if finished && !currentDaily}{@render inviteLink()}{/if}
      {/if}
      {#if isAuthor || finished}
        <p>
          <a href="/challenges">
            {isAuthor ? 'All your challenges' : 'Set a challenge of your own'}
          </a>
        </p>
      {/if}
    </Page>
  {/snippet}
</PageLoader>

<style>
  p {
    text-align: center;
  }
</style>
