<!-- @component A group's latest shows, and who won each. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { list, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { momentOf } from '$lib/ui/dates';
  import Section from '$lib/ui/Section.svelte';

  const { shows }: { shows: Schemas['Show'][] } = $props();
  const past = $derived(
    shows.filter(({ status, seats }) => status === 'over' && seats.some(({ bank }) => bank)),
  );

  function winnersOf({ seats }: Schemas['Show']) {
    const best = Math.max(...seats.map(({ bank }) => bank));
    return seats.filter(({ bank }) => bank === best).map(({ name }) => name);
  }
</script>

{#if past.length}
  <Section title={t('Latest shows')}>
    <ul class="columns">
      {#each past as show (show.id)}
        <li>
          <a href={links.show(show.id)}>{momentOf(show.created_at)}</a>
          <p class="muted">{t('Won by {names}', { names: list(winnersOf(show)) })}</p>
        </li>
      {/each}
    </ul>
  </Section>
{/if}
