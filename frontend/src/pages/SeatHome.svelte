<!-- @component A seat's home. It also stands in for every page that is not for a seat. -->
<script lang="ts">
  import { fetchEntry, roundsFinished } from '../api/challenges';
  import { current } from '../api/user.svelte';
  import { handOver } from '../devices/handover';
  import PlayingAs from '../games/PlayingAs.svelte';
  import { supportedGames } from '../games/registry';
  import Form from '../ui/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import CodeForm from './challenges/CodeForm.svelte';
  import ChallengeCard from './home/ChallengeCard.svelte';

  const id = current.user?.seat ?? '';
</script>

<Page title="Where were we?" subtitle="You came in with your own code." narrow>
  <Loader load={() => Promise.all([fetchEntry(id), supportedGames()])}>
    {#snippet children([entry, games])}
      {#if entry?.standing}
        <div class="panel stack">
          <PlayingAs {entry} />
          <ChallengeCard
            challenge={entry.challenge}
            finished={roundsFinished(entry.standing)}
            {games}
          />
        </div>
      {/if}
      <CodeForm label="Have a code?" />
      <Section title="Finished here?">
        <p>Leave your seat to play the other games. Your code will bring you back to it.</p>
        <Form action="Leave this seat" variant="plain" onsubmit={() => handOver({ page: '/' })} />
      </Section>
    {/snippet}
  </Loader>
</Page>
