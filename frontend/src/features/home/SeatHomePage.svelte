<!-- @component A seat's home. It also stands in for every page that is not for a seat. -->
<script lang="ts">
  import { fetchEntry, roundsFinished } from '$lib/api/challenges';
  import { current } from '$lib/identity/current.svelte';
  import { handOver } from '$lib/identity/handover';
  import { links } from '$lib/links';
  import Form from '$lib/ui/Form.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import PlayingAs from '$games/PlayingAs.svelte';
  import { supportedGames } from '$games/registry';
  import CodeForm from '$features/challenges/CodeForm.svelte';
  import ChallengeCard from './ChallengeCard.svelte';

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
        <Form
          action="Leave this seat"
          variant="plain"
          onsubmit={() => handOver({ page: links.home() })}
        />
      </Section>
    {/snippet}
  </Loader>
</Page>
