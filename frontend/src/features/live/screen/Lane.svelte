<script lang="ts">
  import { plural, t, tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { ordinal } from '$lib/ui/words';
  import PlayerName from '$features/room/PlayerName.svelte';
  import type { LaneState, Player } from '../rounds';

  interface Props {
    player: Player;
    played: Player['live_game'] | undefined;
    state: LaneState;
    /** 1 for the first to win, and 0 for one who has not. */
    finish: number;
    tries: number;
    /** All on one line. */
    roomy: boolean;
  }
  const { player, played, state, finish, tries, roomy }: Props = $props();
  const spent = $derived(played?.tries ?? 0);

  const WORDS = {
    away: tc('very short: a player is absent', 'away'),
    lost: tc('very short: a player has lost the round', 'out'),
    out_of_time: tc('very short: a player ran out of time', 'unsolved'),
    arriving: '',
    playing: '',
  };
</script>

<li class={[state, { roomy }]} style:--uncovered={state === 'won' ? 0 : (played?.uncovered ?? 0)}>
  <PlayerName name={player.name} room={roomy ? 11 : 9} />
  <span
    class="tries"
    role="img"
    aria-label={spent < tries
      ? plural('{count} try spent of {tries}', '{count} tries spent of {tries}', spent, { tries })
      : t('No tries left')}
  >
    {#each { length: tries }, index}<i class={{ spent: index < spent }}></i>{/each}
  </span>
  {#if played?.uncovered && state !== 'won'}
    <span class="visually-hidden">
      {t('{percent}% of the phrase is found.', { percent: Math.round(played.uncovered * 100) })}
    </span>
  {/if}
  <span class="result inline">
    {#if state === 'won'}
      <b>{ordinal(finish)}</b>
      {#if roomy}<small><bdi dir="ltr">+{played!.points}</bdi></small>{/if}
    {:else if state === 'playing' && played}
      {#if played.hints}<Icon name="hint" /><span class="visually-hidden">
          {t('Took a hint.')}
        </span>{/if}
      {#if roomy}{tc('very short: tries that remain', '{n} left', { n: played.tries_left })}{/if}
    {:else}
      {WORDS[state]}
    {/if}
  </span>
</li>

<style>
  li {
    display: grid;
    grid-template: 'token name result' auto 'token tries result' auto / auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    gap: 0.12em 0.35em;
    padding: 0 0.4em 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.45em;
    /* The lane fills as the phrase is uncovered. */
    background:
      linear-gradient(0deg, var(--gold) 0.15em, #246b4c 0) left / calc(var(--uncovered) * 100%)
        no-repeat,
      var(--card);
    transition: background-size 500ms ease-out;
  }

  :global([dir='rtl']) li {
    background-position: right;
  }

  li > :global(svg) {
    grid-area: token;
  }

  li > :global(bdi) {
    grid-area: name;
  }

  li:not(.roomy) > :global(bdi) {
    font-family: inherit;
    line-height: 1.2;
    white-space: nowrap;
  }

  .tries {
    display: flex;
    grid-area: tries;
    gap: 0.1em;
    height: 0.36em;
    margin-bottom: 0.15em;
  }

  i {
    flex: 1;
    border-radius: 0.15em;
    background: #fbf4e22b;
  }

  .spent {
    background: #f0806a;
    animation: spend 500ms ease-out;
  }

  .result {
    grid-area: result;
    justify-content: end;
    gap: 0.5em;
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 650;
    white-space: nowrap;
  }

  b {
    font: 600 1.25em/1 var(--font-display);
  }

  small {
    margin-inline-start: 0.4em;
    font: inherit;
  }

  .roomy {
    grid-template: 'token name tries result' auto / auto minmax(0, 1fr) 27% minmax(4.1em, auto);
    gap: 0.5em;
    padding-inline: 0.4em 0.6em;
  }

  .roomy .tries {
    gap: 0.14em;
    height: 0.9em;
    margin: 0;
  }

  .won {
    --ink-soft: var(--charcoal);
    border-color: var(--gold-shade);
    background: linear-gradient(#fff6, #fff0 70%) var(--gold);
    color: var(--charcoal);
    animation: finish 600ms ease-out;
  }

  .won i {
    background: #1f261e26;
  }

  .won .spent {
    background: var(--brown);
  }

  .lost {
    --ink-soft: var(--bad);
    border-color: #ffb4a655;
    background: #4a1512aa;
  }

  .away {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }

  .away > :global(svg),
  .away .tries {
    opacity: 0.35;
  }

  @keyframes spend {
    from {
      background: var(--cream);
      scale: 1 1.9;
    }
  }

  @keyframes finish {
    30% {
      box-shadow: 0 0 1.2em var(--gold);
      scale: 1.05;
    }
  }
</style>
