<!-- @component A player's results in one game's dailies: a column for each number of tries, and the losses. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { plural, t } from '$lib/i18n';
  import type { GameView } from '../interface';

  interface Props {
    record: Schemas['DailyRecord'];
    view: GameView;
    allowed: number;
    /** The column of the game that is on show. */
    marked?: number | 'lost';
  }
  const { record, view, allowed, marked }: Props = $props();

  const columns = $derived([
    ...Array.from({ length: allowed }, (_, index) => {
      const tries = view.hitsAreFree ? index : index + 1;
      return {
        key: tries,
        name: view.sayTries(tries),
        games: record.wins_by_tries[tries] ?? 0,
      };
    }),
    { key: 'lost', name: t('Not solved'), games: record.played - record.won },
  ]);
  const tallest = $derived(Math.max(1, ...columns.map(({ games }) => games)));
</script>

<figure>
  <ol class="plain" dir="ltr" aria-labelledby="spread">
    {#each columns as { key, name, games } (key)}
      <li class={{ marked: key === marked, lost: key === 'lost' }} aria-hidden={!games}>
        <span class="visually-hidden">
          {key === marked
            ? plural(
                '{result}: {count} day, with this one',
                '{result}: {count} days, with this one',
                games,
                { result: name },
              )
            : plural('{result}: {count} day', '{result}: {count} days', games, { result: name })}
        </span>
        <small aria-hidden="true">{games || ''}</small>
        <i style:--share={games / tallest}></i>
        <b aria-hidden="true">{key === 'lost' ? '×' : key}</b>
      </li>
    {/each}
  </ol>
  <figcaption id="spread">{view.spreadCaption}</figcaption>
</figure>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 3px;
    height: calc(var(--bars) + 2.4rem);
  }

  li {
    position: relative;
    display: grid;
    flex: 0 1 2.5rem;
    align-content: end;
    min-width: 0;
    color: var(--ink-soft);
    font-size: 0.75rem;
    line-height: 1rem;
  }

  i {
    height: calc(2px + var(--share) * var(--bars));
    border-radius: 3px 3px 0 0;
    background: var(--good);
    opacity: 0.7;
    transform-origin: bottom;
    animation: grow 600ms 200ms ease-out backwards;
    forced-color-adjust: none;
  }

  small {
    font-size: inherit;
  }

  b {
    margin-top: 2px;
    border-radius: 0 0 3px 3px;
    font-weight: 650;
  }

  .lost i {
    background: var(--bad);
  }

  .marked small {
    color: var(--ink);
    font-weight: 750;
  }

  .marked i {
    background: linear-gradient(#fff5, #fff0) var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold-shade);
    opacity: 1;
  }

  .marked b {
    background: var(--gold);
    color: var(--charcoal);
    font-weight: 800;
  }

  figcaption {
    margin-top: 2px;
    color: var(--ink-soft);
    font-size: 0.75rem;
    line-height: 1.3;
  }

  @keyframes grow {
    from {
      scale: 1 0;
    }
  }
</style>
