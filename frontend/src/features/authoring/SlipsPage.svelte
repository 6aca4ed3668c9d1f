<script lang="ts">
  import { allOf, api } from '$lib/api/client';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { count } from '$lib/ui/words';
  import { linkOptionsOf } from '$games/formParts';
  import AddNames from './AddNames.svelte';
  import AuthorOnly from './AuthorOnly.svelte';
  import Slip from './Slip.svelte';
  import { momentOf, nameOf } from './wording';

  const { id }: { id: string } = $props();

  /** With more rounds than this it is no child's homework, and a slip says how a bot plays it. */
  const MOST_BY_HAND = 50;

  let search = $state('');
  let query = $state('');
  const only = $derived(address.searchParams.get('players')?.split('.'));

  async function load(wanted?: string[]) {
    const players = await allOf((query) =>
      api.get('/challenges/{id}/players', { path: { id }, query }),
    );
    return players.filter(({ player }) => wanted?.includes(player) ?? true);
  }

  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
</script>

<AuthorOnly {id}>
  {#snippet children(challenge, game)}
    {const title = $derived(nameOf(challenge, game.title))}
    {const LinkOptions = $derived(linkOptionsOf(game.game))}
    {const due = $derived(challenge.ends_at ? momentOf(challenge.ends_at) : undefined)}
    <Page
      title="Slips for {title}"
      subtitle={challenge.by_roster
        ? 'Whoever has a slip plays as that name, so keep these off the big screen.'
        : 'There are none: it has no class list, and one code serves everybody.'}
    >
      <a href={links.manage(id)}><Icon name="back" />Back to the report</a>
      {#if challenge.by_roster}
        <Loader load={() => load(only)}>
          {#snippet children(players)}
            {const shown = $derived(
              players.filter(({ name }) => only || plain(name).includes(plain(search))),
            )}
            <div class="card stack">
              <div class="row fill">
                <button class="button primary" disabled={!shown.length} onclick={() => print()}>
                  <Icon name="print" />Print {count(shown.length, 'slip')}
                </button>
                <AddNames {id} />
                {#if only}
                  <a class="button" href={links.slips(id)}>Show the whole class</a>
                {:else}
                  <input
                    type="search"
                    aria-label="Find a name"
                    placeholder="Find a name"
                    bind:value={search}
                  />
                {/if}
              </div>
              {#if LinkOptions}
                <LinkOptions bind:query />
                <p class="muted">That goes with the QR code, but not with a typed code.</p>
              {/if}
              <LocalAddressWarning />
            </div>
            {#if shown.length}
              <ul class="slips plain" aria-label="Slips">
                {#each shown as { player, name, code } (player)}<Slip
                    {name}
                    code={code!}
                    {title}
                    {due}
                    {query}
                    forBots={challenge.rounds > MOST_BY_HAND}
                  />{/each}
              </ul>
            {:else}
              <p class="host" role="status">Nobody of that name is on the list.</p>
            {/if}
          {/snippet}
        </Loader>
      {/if}
    </Page>
  {/snippet}
</AuthorOnly>

<style>
  input {
    width: 12rem;
  }

  .slips {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
    gap: var(--space-2);
  }

  @page {
    margin: 10mm;
  }

  @media print {
    :global(:root:has(.slips)) {
      color-scheme: light;
      --paper: white;
    }

    :global(body:has(.slips)),
    :global(main:has(.slips)),
    .slips {
      display: block;
      width: auto;
      padding: 0;
    }

    :global(body:has(.slips) > :not(main)),
    :global(main:has(.slips) > :not(.slips)) {
      display: none;
    }
  }
</style>
