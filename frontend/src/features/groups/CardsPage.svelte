<script lang="ts">
  import { fetchChallenge } from '$lib/api/challenges';
  import { fetchGroup } from '$lib/api/groups';
  import { plural, t, tc } from '$lib/i18n';
  import { loadTranslator } from '$lib/i18n/other';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import Page from '$lib/ui/Page.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import AddNames from './AddNames.svelte';
  import Card from './Card.svelte';
  import { listMembers } from './group.svelte';
  import NotInGroup from './NotInGroup.svelte';
  import Printed from './Printed.svelte';
  import { momentIn } from './wording';

  const { id }: { id: string } = $props();

  /** With more rounds than this it is no child's homework, and a card says how a bot plays it. */
  const MOST_BY_HAND = 50;

  let search = $state('');
  const only = $derived(address.searchParams.get('members')?.split('.'));

  async function load(wanted?: string[]) {
    const group = await fetchGroup(id);
    if (!group?.mine) return;
    const [all, challenge, say] = await Promise.all([
      listMembers(id),
      group.one_off ? fetchChallenge(id) : undefined,
      loadTranslator(group.language),
    ]);
    const members = all.filter(
      ({ member, code, removed }) => code && !removed && (wanted?.includes(member) ?? true),
    );
    return { group, members, challenge, say };
  }

  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
</script>

<PageLoader load={() => load(only)}>
  {#snippet children(loaded)}
    {#if loaded}
      {const { group, members, challenge, say } = $derived(loaded)}
      {const shown = $derived(
        members.filter(({ name }) => only || plain(name).includes(plain(search))),
      )}
      <Page
        title={t('Cards for {group}', { group: group.name })}
        subtitle={t('Whoever has a card plays as that name, so keep these off the big screen.')}
      >
        <a href={challenge ? links.manage(id) : links.group(id)}>
          <Icon name="back" />{challenge
            ? t('Back to the report')
            : t('Back to {group}', { group: group.name })}
        </a>
        <div class="card stack">
          <div class="row fill">
            <button class="button primary" disabled={!shown.length} onclick={() => print()}>
              <Icon name="print" />{plural(
                'Print {count} card',
                'Print {count} cards',
                shown.length,
              )}
            </button>
            <AddNames {id} label={t('Add latecomers')} />
            {#if only}
              <a class="button" href={links.cards(id)}>{t('Show every card')}</a>
            {:else}
              <input
                type="search"
                aria-label={t('Find a name')}
                placeholder={t('Find a name')}
                bind:value={search}
              />
            {/if}
          </div>
          <LocalAddressWarning />
        </div>
        {#if shown.length}
          <Printed>
            <ul class="plain" aria-label={tc('printed, each with a personal code', 'Cards')}>
              {#each shown as { member, name, code } (member)}
                <Card
                  {name}
                  code={code!}
                  title={group.name}
                  language={group.language}
                  {say}
                  due={challenge?.ends_at ? momentIn(group.language, challenge.ends_at) : undefined}
                  forBots={(challenge?.rounds ?? 0) > MOST_BY_HAND}
                />
              {/each}
            </ul>
          </Printed>
        {:else}
          <p class="host" role="status">{t('Nobody of that name is on the list.')}</p>
        {/if}
      </Page>
    {:else}
      <NotInGroup id="" />
    {/if}
  {/snippet}
</PageLoader>

<style>
  input {
    width: 12rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
    gap: var(--space-2);
  }

  @media print {
    ul {
      display: block;
    }
  }
</style>
