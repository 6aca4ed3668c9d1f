<script lang="ts">
  import { api, call } from '../../api/client';
  import type { LoadedGame } from '../../games/interface';
  import Icon from '../../ui/Icon.svelte';
  import Paged from '../../ui/Paged.svelte';
  import Section from '../../ui/Section.svelte';
  import { capitalise } from '../../ui/words';
  import Outcome from '../scores/Outcome.svelte';

  const { id, game }: { id: string; game: LoadedGame } = $props();

  let list: { reload(): void };

  const load = (cursor?: string) =>
    call(
      api.GET('/api/v1/challenges/{id}/results', { params: { path: { id }, query: { cursor } } }),
    );
</script>

<Section title="How everybody did">
  <Paged {load} empty="Nobody has finished it yet." more="Further down" bind:this={list}>
    {#snippet children(results)}
      <table>
        <caption class="visually-hidden">Finished games, best first</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Result</th>
            <th scope="col" class="numeric">{capitalise(game.view.tries[1])}</th>
            <th scope="col" class="numeric">Hints</th>
          </tr>
        </thead>
        <tbody>
          {#each results as { name, guest, status, tries, hints }, index (index)}
            <tr>
              <th scope="row">
                {#if guest}
                  <!-- A nickname is anybody's to take, so it must not pass for an account. -->
                  <bdi>{name}</bdi> <span class="muted">guest</span>
                {:else}
                  <a href="/players/{encodeURIComponent(name)}">{name}</a>
                {/if}
              </th>
              <td><Outcome {status} /></td>
              <td class="numeric">{tries}</td>
              <td class="numeric">{hints}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
  </Paged>
  <button class="button small" onclick={() => list.reload()}>
    <Icon name="again" />Look again
  </button>
</Section>

<style>
  tbody th {
    width: 60%;
    font-weight: 650;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }

  button {
    justify-self: center;
  }
</style>
