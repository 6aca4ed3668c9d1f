<!-- @component One player: their games, their card, and what can be done for them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { changePlayer, removePlayer, type Challenge } from '$lib/api/challenges';
  import { links } from '$lib/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { momentOf } from '$lib/ui/dates';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { count } from '$lib/ui/words';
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
  <Confirm title="Remove {player.name}?" action="Remove them" onconfirm={remove} {onclose}>
    <p>
      Their results leave this report. You can bring them back under Settings.
      {#if !challenge.group}Lock the door too, or they could come back as somebody new.{/if}
    </p>
  </Confirm>
{:else}
  <Dialog title={player.name} {onclose}>
    <p>
      {#if player.played}
        Solved {player.won} of {player.played} in time, with {count(player.hints, 'hint')}, for
        {count(player.points, 'point')}.
      {:else}
        No round finished in time so far.
      {/if}
    </p>
    {#if player.ends_at}<p>They have until {momentOf(player.ends_at)}.</p>{/if}
    <div class="row fill gap-2">
      <button class="button" onclick={onclose}>Close</button>
      {#if challenge.by_roster}
        <a class="button" href={links.cards(challenge.group!, [player.player])}>See their card</a>
      {/if}
      {#if challenge.pace !== 'live' && (challenge.ends_at || player.ends_at)}
        <button class="button" onclick={onlonger}>Give longer</button>
      {/if}
      <button class="button destructive" onclick={() => (removing = true)}>Remove</button>
    </div>
    {#if games.length}
      <ul class="stack gap-1" aria-label="Their games">
        {#each games as game, index (index)}
          {const kind = $derived(markOf(game))}
          <li>
            <button class="game inline gap-2" onclick={() => ongame(game)}>
              <Mark {kind} late={game.late} />
              <span><b>Round {game.round}</b> <span class="muted">{MARKS[kind]}</span></span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <Form action="Rename" variant="plain" onsubmit={rename}>
      <TextField
        label="Name"
        note="They cannot change it back."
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
