<!-- @component A borrowed tab's home. It also stands in for every page that is not for such a tab. -->
<script lang="ts">
  import { fetchEntry, roundsFinished } from '../api/challenges';
  import { api, call } from '../api/client';
  import { current, lastUser, loadUser } from '../api/user.svelte';
  import PlayingAs from '../games/PlayingAs.svelte';
  import { supportedGames } from '../games/registry';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import CodeForm from './challenges/CodeForm.svelte';
  import HandBack from './challenges/HandBack.svelte';
  import ChallengeCard from './home/ChallengeCard.svelte';

  const id = current.tab?.challenge ?? '';
  const owner = lastUser.get();

  async function load() {
    const [entry, games, user] = await Promise.all([fetchEntry(id), supportedGames(), loadUser()]);
    // A guest may have gone on to others, by their codes.
    const entered = user ? (await call(api.GET('/api/v1/users/me/entries'))).items : [];
    return { entry, others: entered.filter(({ challenge }) => challenge.id !== id), games, user };
  }
</script>

<Page title="Where were we?" subtitle="This tab is kept for your challenge." narrow>
  <Loader {load}>
    {#snippet children({ entry, others, games, user })}
      {#if entry}
        <div class="panel stack">
          {#if entry.standing}<PlayingAs {entry} />{/if}
          <ChallengeCard
            challenge={entry.challenge}
            finished={entry.standing && roundsFinished(entry.standing)}
            {games}
          />
        </div>
      {/if}
      {#each others as other (other.challenge.id)}
        <ChallengeCard challenge={other.challenge} finished={roundsFinished(other)} {games} />
      {/each}
      <CodeForm label="Have a code?" />
      <Section title="Finished here?">
        <p>
          {#if user?.seat}
            Leave your seat to {owner?.guest === false
              ? `hand this tab back to ${owner.username}`
              : 'play the other games'}. Your code will bring you back to it.
          {:else}
            Hand this tab back to its owner, for the other games or to log in.
          {/if}
        </p>
        <HandBack />
      </Section>
    {/snippet}
  </Loader>
</Page>
