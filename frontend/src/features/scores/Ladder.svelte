<!-- @component Accounts by skill at one level, with the house's own solver among them. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { plural, t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import Paged from '$lib/ui/Paged.svelte';
  import { FEWEST_GAMES, toTenths, withError } from './skill';

  interface Props {
    game: string;
    level: string;
    bots: boolean;
    usesPhrases: boolean;
  }
  const { game, level, bots, usesPhrases }: Props = $props();

  let solver = $state.raw<Schemas['SolverMark'] | null>();

  async function load(cursor?: string) {
    const query = { by: 'skill' as const, level, bots, cursor };
    const page = await api.get('/leaderboards/{game}', { path: { game }, query });
    solver = page.solver;
    return page;
  }

  async function ownStanding() {
    const { items = [] } = (await loadUser()) ? await api.get('/users/me/scores') : {};
    const own = items.find((each) => each.ranked && each.game === game && each.level === level);
    if (typeof own?.skill === 'number')
      return t('Your skill here is {skill}.', { skill: withError(own.skill, own.skill_error) });
    return plural(
      'You need {count} more game at this level.',
      'You need {count} more games at this level.',
      own?.games_needed ?? FEWEST_GAMES,
    );
  }

  const empty = $derived(
    bots && usesPhrases
      ? t('Bots have no ladder here. They can look my phrases up.')
      : t('Nobody has played ten games here yet. First place is going cheap.'),
  );
</script>

{#if solver}
  <p class="host centred">
    {t('My own solver scores {skill}. Do try to beat it.', { skill: toTenths(solver.skill) })}
  </p>
{/if}
<Paged {load} {empty} more={tc('button: show more of a ranking', 'Further down')}>
  {#snippet children(rows)}
    {const below = $derived(rows.findIndex(({ skill }) => !!solver && skill! < solver.skill))}
    <table>
      <caption class="visually-hidden">{t('The ladder, best first')}</caption>
      <thead>
        <tr>
          <th scope="col">{tc('column: position in a ranking', 'Place')}</th>
          <th scope="col">{tc('column heading', 'Player')}</th>
          <th scope="col" class="numeric">{tc('how well somebody plays', 'Skill')}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { rank, username, skill, skill_error }, index (index)}
          {#if solver && index === below}
            <tr class="solver">
              <td>–</td>
              <th scope="row">{t('Parlour’s solver')}</th>
              <td class="numeric">
                <span dir="ltr">{withError(solver.skill, solver.skill_error)}</span>
              </td>
            </tr>
          {/if}
          <tr class={{ me: username === current.user?.username }}>
            <td class="amount">{rank}</td>
            <th scope="row"><a href={links.player(username)}>{username}</a></th>
            <td class="numeric"><b dir="ltr">{withError(skill!, skill_error)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</Paged>
{#await ownStanding().catch(() => '') then words}
  {#if !bots}<p class="centred">{words}</p>{/if}
{/await}

<style>
  tbody th {
    width: 70%;
    font-weight: 650;
    overflow-wrap: anywhere;
  }

  .numeric {
    white-space: nowrap;
  }

  .solver {
    border-block: 2px dashed var(--gold-shade);
    color: var(--accent);
    font-style: italic;
  }

  .me {
    background: color-mix(in srgb, var(--gold) 20%, var(--card));
    box-shadow: inset 3px 0 var(--gold);
  }

  :global([dir='rtl']) .me {
    box-shadow: inset -3px 0 var(--gold);
  }
</style>
