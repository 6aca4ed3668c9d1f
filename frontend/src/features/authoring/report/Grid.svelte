<!-- @component Players by rounds. On a phone, each player's marks go under their name. -->
<script lang="ts">
  import { number, rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Mark from './Mark.svelte';
  import { markOf, MARKS, type Game, type Player, type RoundSummary } from './marks';

  interface Props {
    rows: (Player & { note: string })[];
    rounds: RoundSummary[];
    games: Game[];
    /** Whether a round's heading may give its secret. */
    revealed: boolean;
    onplayer: (player: string) => void;
    ongame: (game: Game) => void;
  }
  const { rows, rounds, games, revealed, onplayer, ongame }: Props = $props();

  const byCell = $derived(new Map(games.map((game) => [`${game.player} ${game.round}`, game])));
  const onAPhoneLine = $derived(rounds.length > 12 ? 10 : Math.max(rounds.length, 8));
  const mostPoints = $derived(Math.max(0, ...rows.map(({ points }) => points)));

  function labelOf(name: string, game: Game) {
    const values = { name, round: game.round, status: MARKS[markOf(game)] };
    return game.late
      ? t('{name}, round {round}: {status}, late', values)
      : t('{name}, round {round}: {status}', values);
  }

  const RIGHT = document.dir === 'rtl' ? -1 : 1;
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [0, -RIGHT],
    ArrowRight: [0, RIGHT],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
  };

  /** Tab stops at names alone, or a class would be a thousand stops. The arrows reach the games. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const table = event.currentTarget.closest('table')!;
    let row = event.currentTarget.closest('tr')!.rowIndex;
    let column = event.currentTarget.closest<HTMLTableCellElement>('td, th')!.cellIndex;
    for (;;) {
      const cell = table.rows[(row += step[0])]?.cells[(column += step[1])];
      const button = cell?.querySelector('button');
      if (!cell || button) return button?.focus();
    }
  }
</script>

<table
  class={{ many: rounds.length > 3, long: (rounds.at(-1)?.round ?? 0) > 99 }}
  style:--on-a-phone-line={onAPhoneLine}
  style:--points-width="{0.65 * number(mostPoints).length}rem"
>
  <caption class="visually-hidden">
    {t('Players by rounds. The arrow keys move between games.')}
  </caption>
  <thead>
    <tr>
      <th scope="col" class="name">{tc('column heading', 'Player')}</th>
      {#each rounds as { round, secret } (round)}
        <th scope="col" class="round">
          {#if revealed && ['string', 'number'].includes(typeof secret)}<bdi translate="no">
              {secret}
            </bdi>{/if}
          <Rich text={rich('<unseen>Round</unseen> {round}', { round })}>
            {#snippet unseen(text)}<span class="visually-hidden">{text}</span>{/snippet}
          </Rich>
        </th>
      {/each}
      <th scope="col" class="points">{tc('column heading', 'Points')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { player, name, note, stuck, progress, seen_before, points } (player)}
      <tr class={{ notBegun: progress === 'not_begun' }}>
        <th scope="row" class="name">
          <button onclick={() => onplayer(player)} {onkeydown}><bdi>{name}</bdi></button>
          <small class={{ stuck }}>{note}</small>
          {#if seen_before}<small>{t('Answer already shown on their device')}</small>{/if}
        </th>
        {#each rounds as { round } (round)}
          {const game = $derived(byCell.get(`${player} ${round}`))}
          <td class="round">
            {#if game}
              <button
                tabindex="-1"
                aria-label={labelOf(name, game)}
                onclick={() => ongame(game)}
                {onkeydown}
              >
                <Mark kind={markOf(game)} late={game.late} />
              </button>
            {:else}
              <Mark kind="none" />
            {/if}
          </td>
        {/each}
        <td class="points">{number(points)}</td>
      </tr>
    {/each}
  </tbody>
  {#if rounds.length}
    <tfoot>
      <tr>
        <th scope="row" class="name">{t('Solved, in % of those who finished')}</th>
        {#each rounds as { round, solved, finished } (round)}
          <td class="round">{finished ? number(Math.round((100 * solved) / finished)) : '–'}</td>
        {/each}
        <td class="points"></td>
      </tr>
    </tfoot>
  {/if}
</table>

<style>
  table,
  thead,
  tbody,
  tfoot {
    display: block;
  }

  thead {
    position: sticky;
    top: var(--header-height);
    z-index: 1;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  tr {
    display: flex;
    align-items: center;
    padding-block: var(--space-1);
  }

  thead tr {
    align-items: end;
    row-gap: var(--space-1);
  }

  tbody tr:first-child {
    border-top: 0;
  }

  tfoot {
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 0.75rem;
  }

  th,
  td {
    padding: 0;
  }

  .name {
    flex: 1 0 8.5rem;
    max-width: 17rem;
    min-width: 0;
    padding-inline-end: var(--space-2);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .name button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    font-weight: 650;
    text-align: start;
    text-decoration: underline dotted var(--ink-soft);
    text-underline-offset: 0.2em;
  }

  small {
    display: block;
  }

  .stuck {
    color: var(--bad);
    font-weight: 700;
  }

  .notBegun small {
    color: var(--accent);
    font-weight: 700;
  }

  .round {
    --mark: 100%;
    position: relative;
    flex: 0 1 2.5rem;
    min-width: 0;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .long th.round {
    font-size: 0.65rem;
  }

  .round button {
    display: block;
    width: 100%;
    padding: 7%;
    border-radius: 25%;
  }

  .round button:hover {
    background: var(--line);
  }

  .round bdi {
    display: block;
    max-height: 7rem;
    margin: 0 auto var(--space-1);
    overflow: hidden;
    color: var(--ink);
    text-overflow: ellipsis;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .points {
    flex: 0 0 max(3.75rem, var(--points-width));
    margin-inline-start: auto;
    font-weight: 650;
    line-height: 1.2;
    text-align: end;
  }

  @media (max-width: 46rem) {
    .many tr {
      flex-wrap: wrap;
    }

    /* With the secrets in it, the heading would cover much of a phone. */
    thead:has(bdi) {
      position: static;
    }

    .many .name {
      flex-basis: calc(100% - 4.5rem);
      max-width: none;
    }

    .many .points {
      flex-basis: 4.5rem;
    }

    .many small {
      display: inline-block;
      margin-inline-start: var(--space-1);
    }

    .many .round {
      flex: 0 0 calc(99.9% / var(--on-a-phone-line));
      order: 1;
    }

    .many .notBegun .round {
      display: none;
    }
  }
</style>
