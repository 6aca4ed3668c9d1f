<!-- @component One player: their games, their card, and what can be done for them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { changePlayer, removePlayer, type Challenge } from '$lib/api/challenges';
  import { plural, sentences, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { momentOf } from '$lib/ui/dates';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import Mark from './Mark.svelte';
  import { markOf, MARKS, type Game, type Player } from './marks';

  interface Props {
    player: Player;
    challenge: Challenge;
    games: Game[];
    ongame: (game: Game) => void;
    onlonger: () => void;
    onchange: () => Promise<unknown>;
    onclose: () => void;
  }
  const { player, challenge, games, ongame, onlonger, onchange, onclose }: Props = $props();

  let name = $state(untrack(() => player.name));
  let removing = $state(false);

  async function changeBy(request: Promise<unknown>) {
    await request;
    await onchange();
    onclose();
  }

  const rename = () => changeBy(changePlayer(challenge.id, player.player, { name }));
  const remove = () => changeBy(removePlayer(challenge.id, player.player));
</script>

{#if removing}
  <Confirm
    title={t('Remove {name}?', { name: player.name })}
    action={tc('button: remove one player', 'Remove them')}
    onconfirm={remove}
    {onclose}
  >
    <p>
      {t('Their results leave this report. You can bring them back under Settings.')}
      {#if !challenge.group}{t('Lock the door too, or they could come back as somebody new.')}{/if}
    </p>
  </Confirm>
{:else}
  <Dialog title={player.name} {onclose}>
    <p>
      {#if player.played}
        {sentences(
          t('Solved {won} of {played} in time.', { won: player.won, played: player.played }),
          plural('This player took {count} hint.', 'This player took {count} hints.', player.hints),
          plural(
            'This player has {count} point.',
            'This player has {count} points.',
            player.points,
          ),
        )}
      {:else}
        {t('No round finished in time so far.')}
      {/if}
    </p>
    {#if player.ends_at}<p>
        {t('They have until {date}.', { date: momentOf(player.ends_at) })}
      </p>{/if}
    <div class="row fill gap-2">
      <button class="button" onclick={onclose}>{tc('button: close a dialog', 'Close')}</button>
      {#if challenge.by_roster}
        <a class="button" href={links.cards(challenge.group!, [player.player])}>
          {t('See their card')}
        </a>
      {/if}
      {#if challenge.pace !== 'live' && (challenge.ends_at || player.ends_at)}
        <button class="button" onclick={onlonger}>
          {tc('button: more time for one player', 'Give longer')}
        </button>
      {/if}
      <button class="button destructive" onclick={() => (removing = true)}>
        {tc('button: remove a player', 'Remove')}
      </button>
    </div>
    {#if games.length}
      <ul class="stack gap-1" aria-label={t('Their games')}>
        {#each games as game, index (index)}
          {const kind = $derived(markOf(game))}
          <li>
            <button class="game inline gap-2" onclick={() => ongame(game)}>
              <Mark {kind} late={game.late} />
              <span>
                <b>{t('Round {round}', { round: game.round })}</b>
                <span class="muted">{MARKS[kind]}</span>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <Form action={tc('button: rename a player', 'Rename')} variant="plain" onsubmit={rename}>
      <TextField
        label={tc('a person’s name', 'Name')}
        note={t('They cannot change it back.')}
        name="name"
        maxlength={80}
        required
        bind:value={name}
      />
    </Form>
  </Dialog>
{/if}

<style>
  .game {
    width: 100%;
    min-height: 2rem;
    text-align: start;
  }

  .game b {
    text-decoration: underline dotted;
  }

  .row > * {
    padding-inline: var(--space-2);
  }
</style>
