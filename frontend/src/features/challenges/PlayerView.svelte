<!-- @component A challenge as its player meets it: before, between and after its rounds. -->
<script lang="ts">
  import { isMarked } from '$lib/api/challenges';
  import { plural, sentences, t, tc } from '$lib/i18n';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { calendarDay, dayOf, timeOf } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import GameIntro from '$games/GameIntro.svelte';
  import InviteLink from '$games/InviteLink.svelte';
  import { levelName } from '$games/levels';
  import Obstacle from './Obstacle.svelte';
  import { obstacleOf, type ChallengeDetails } from './participation';
  import Practice from './Practice.svelte';
  import Rename from './Rename.svelte';
  import Standings from './Standings.svelte';
  import StartChallenge from './StartChallenge.svelte';
  import Summary from './Summary.svelte';

  const { details, reload }: { details: ChallengeDetails; reload: () => Promise<void> } = $props();
  const { challenge, standing, game, currentDaily, closed, finished, done, isAuthor } =
    $derived(details);
  const marked = $derived(isMarked(challenge));
  const obstacle = $derived(obstacleOf(details));
  const listed = $derived(
    !challenge.private && !details.barred && (finished || closed || isAuthor),
  );
  const invites = $derived(!marked && !closed && !challenge.locked && (done || isAuthor));

  const reloading = new Task();
  const refresh = () => reloading.run(reload);

  const title = $derived.by(() => {
    const { title, author, date } = challenge;
    if (date)
      return currentDaily
        ? t('The puzzle of {date}', { date: calendarDay(date) })
        : t('Today’s puzzle');
    return (
      title ??
      (author?.startsWith('guest-')
        ? t('A challenge')
        : t('A challenge from {name}', { name: author }))
    );
  });

  const subtitle = $derived.by(() => {
    const { level, date } = challenge;
    const [rounds, ends_at] = [details.rounds, standing?.ends_at ?? challenge.ends_at];
    const deadline = ends_at
      ? { time: timeOf(ends_at).replace(' ', '\u00a0'), date: dayOf(ends_at) }
      : undefined;
    if (currentDaily) return t('It has closed. Punctuality is also a game.');
    if (date) return t('The same for everybody, until {time} on {date}.', deadline);
    if (deadline && closed)
      return sentences(
        plural('{count} round.', '{count} rounds.', rounds),
        t('It closed at {time} on {date}.', deadline),
      );
    if (deadline)
      return plural(
        '{count} round, until {time} on {date}.',
        '{count} rounds, until {time} on {date}.',
        rounds,
        deadline,
      );
    if (marked)
      return plural(
        '{count} round, at your own pace.',
        '{count} rounds, at your own pace.',
        rounds,
      );
    const named = { level: levelName(level) };
    if (isAuthor)
      return t(
        'It is set, on the “{level}” level. Send the link, and try to look innocent.',
        named,
      );
    if (done) return t('Your part is played. Now for the comparisons.');
    return t('One game each, on the “{level}” level. Then you may see how the others did.', named);
  });
</script>

<Page
  title={isAuthor && !challenge.title ? t('Your challenge') : title}
  {subtitle}
  narrow={!!obstacle}
>
  {#if isAuthor}
    <p class="row">
      {t('You set this challenge.')}
      <a class="button" href={links.manage(challenge.id)}>
        <Icon name="chart" />{tc('button: manage a challenge', 'Manage it')}
      </a>
    </p>
  {/if}
  {#if obstacle}
    <Obstacle {details} />
  {:else if standing && done && (marked || (!finished && !challenge.date))}
    <Summary {details} {standing} />
    {#if finished && game.view.difficulty}<Practice sessions={details.sessions} {game} />{/if}
  {:else}
    {#if !standing && details.isGuest && !isAuthor}<WhoIsPlaying challenge={challenge.id} />{/if}
    <GameIntro {game} level={details.challenge.level}>
      <StartChallenge {details} onchanged={refresh} />
    </GameIntro>
  {/if}
  <ErrorMessage error={reloading.error} />
  {#if listed}
    <Section title={challenge.rounds > 1 ? t('The standings') : t('How everybody did')}>
      <Standings {details} />
      <div class="row">
        <button class="button small" onclick={refresh}>
          <Icon name="again" />{tc('button: refresh the standings', 'Look again')}
        </button>
        <Rename entry={details} onchanged={reload} />
      </div>
    </Section>
  {:else if standing?.can_rename}
    <div class="row"><Rename entry={details} onchanged={reload} /></div>
  {/if}
  {#if standing && challenge.group}
    <p class="row">
      <a class="button" href={links.group(challenge.group)}>
        <Icon name="back" />{challenge.by_roster ? t('Back to my page') : t('Back to the group')}
      </a>
    </p>
  {/if}
  {#if invites}<InviteLink game={game.game} {title} />{/if}
  {#if isAuthor || (done && !marked)}
    <p class="row">
      <a href={links.newChallenge()}>
        {isAuthor ? t('All your challenges') : t('Set a challenge of your own')}
      </a>
    </p>
  {/if}
</Page>

<style>
  .row {
    justify-content: center;
  }
</style>
