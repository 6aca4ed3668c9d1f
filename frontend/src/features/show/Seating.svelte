<!-- @component The seats in the lobby, and the host's ways to fill them. -->
<script lang="ts">
  import { phraseLanguages } from '$lib/api/games';
  import type { Group } from '$lib/api/groups';
  import { list, plural, t, tc } from '$lib/i18n';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import PlayerName from '$features/room/PlayerName.svelte';
  import { COMPUTERS, SKILLS } from './computers';
  import SeatDialog from './SeatDialog.svelte';
  import type { Seat, ShowFeed } from './show.svelte';

  const { feed, group, members }: { feed: ShowFeed; group?: Group; members: string[] } = $props();
  const { seats, hosting, language } = $derived(feed.show);

  const MAX_SEATS = 8;
  const TEAMS = [
    tc('a team’s name', 'Otters'),
    tc('a team’s name', 'Herons'),
    tc('a team’s name', 'Badgers'),
    tc('a team’s name', 'Wrens'),
    tc('a team’s name', 'Foxes'),
    tc('a team’s name', 'Hares'),
  ];
  const isFree = (name: string) => seats.every((s) => s.name !== name && !s.members.includes(name));
  const teamCounts = $derived([2, 3, 4, 5, 6].filter((count) => count <= members.length));

  const changing = new Task();
  let opened = $state.raw<Seat>();
  let name = $state('');

  function addPerson(event: SubmitEvent) {
    event.preventDefault();
    const typed = name.trim();
    if (!isFree(typed)) changing.error = t('Another seat has that name. Choose a different one.');
    else changing.run(() => feed.takeSeat({ name: typed }).then(() => (name = '')));
  }

  const addComputer = () => feed.takeSeat({ name: COMPUTERS.find(isFree)!, computer: 'normal' });

  function notesOn({ computer, members, name, players, no_bankrupt, free_vowels }: Seat) {
    const skill = SKILLS.find(({ value }) => value === computer);
    const phones = players ? plural('{count} phone', '{count} phones', players) : t('No phone');
    const who = group ? list(members.filter((each) => each !== name)) : phones;
    const notes = [no_bankrupt && t('No Bankrupt'), free_vowels && t('Free vowels')];
    return (skill ? [t('Computer'), skill.text] : [who, ...notes]).filter(Boolean).join(' · ');
  }
</script>

<section class="stack gap-3" aria-labelledby="seats">
  <h2 id="seats" aria-live="polite">
    {t('Seats taken: {taken} of {all}', { taken: seats.length, all: MAX_SEATS })}
  </h2>
  <ul class="plain">
    {#each seats as seat (seat.id)}
      <li class="piece">
        <span class="name inline"><PlayerName name={seat.name} room={16} /></span>
        <span class="notes">{notesOn(seat)}</span>
        {#if hosting}
          <button
            aria-label={t('Change {name}’s seat', { name: seat.name })}
            onclick={() => (opened = seat)}
          >
            <Icon name="sliders" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if hosting}
    <ErrorMessage error={changing.error} />
    {#if group && teamCounts.length}
      <div class="row gap-2" role="group" aria-labelledby="teams">
        <b id="teams">{tc('deal a class at random', 'Draw teams')}</b>
        {#each teamCounts as count (count)}
          <button
            class="button"
            aria-label={plural('Draw {n} team', 'Draw {n} teams', count)}
            onclick={() => changing.run(() => feed.drawTeams(TEAMS.slice(0, count)))}
          >
            {count}
          </button>
        {/each}
      </div>
    {/if}
    {#if seats.length < MAX_SEATS}
      {#if group?.kind === 'friends'}
        <div class="row gap-2">
          {#each members.filter(isFree).slice(0, 12) as name (name)}
            <button class="button" onclick={() => changing.run(() => feed.takeSeat({ name }))}>
              {tc('button: give them a seat', 'Seat {name}', { name })}
            </button>
          {/each}
        </div>
      {/if}
      <form class="row gap-2" onsubmit={addPerson}>
        <input
          aria-label={t('Somebody with no phone')}
          placeholder={t('Somebody with no phone')}
          required
          pattern=".*\S.*"
          maxlength="24"
          autocomplete="off"
          bind:value={name}
        />
        <button class="button">{tc('button', 'Add')}</button>
        {#await phraseLanguages() then languages}{#if languages.some(({ tag, computer }) => tag === language && computer)}
            <button type="button" class="button" onclick={() => changing.run(addComputer)}>
              {t('Add a computer')}
            </button>{:else}<p class="muted">
              {t('The computer knows no words in this language, so it cannot take a seat.')}
            </p>{/if}{/await}
      </form>
    {/if}
  {/if}
</section>
{#if opened}<SeatDialog {feed} seat={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  h2 {
    color: var(--accent);
    font-size: 1.35em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(14em, 40%), 1fr));
    align-content: start;
    gap: 0.5em;
  }

  li {
    position: relative;
    padding-block: 0.35em 0.5em;
    padding-inline: 0.5em 2.2em;
    border-radius: 0.5em;
    text-align: start;
    animation: fade-in 400ms;
  }

  .name {
    gap: 0.35em;
    font-size: 1.2em;
  }

  .notes {
    display: block;
    font: 600 0.78em/1.25 var(--font-text);
    overflow-wrap: anywhere;
  }

  li button {
    position: absolute;
    inset: 0;
    padding-inline: 0.6em;
    text-align: end;
  }

  input {
    flex: 1 1 12em;
    width: auto;
  }

  :global(.big) {
    section {
      grid-template-rows: auto minmax(0, 1fr);
      font-size: 1.4rem;
    }

    ul {
      overflow-y: auto;
    }

    .row {
      font-size: 1.2rem;
    }
  }
</style>
