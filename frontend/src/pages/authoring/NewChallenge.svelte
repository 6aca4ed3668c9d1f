<script lang="ts">
  import { api, type Schemas } from '../../api/client';
  import { createOnce } from '../../api/retry.svelte';
  import { asUser } from '../../api/user.svelte';
  import { secretFieldOf } from '../../games/formParts';
  import type { SupportedGame } from '../../games/interface';
  import { address, navigate } from '../../router.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import { capitalise } from '../../ui/words';
  import GamePicker from './GamePicker.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  // Each of these starts afresh when the one above it changes.
  let game = $derived(games[0]!);
  let level = $derived(game.levels[0]!);
  // A secret outlasts a change of level only if the board is the same.
  const board = $derived(JSON.stringify([game.game, level.board]));
  let secret = $derived((void board, ''));

  let chooser = $state<'author' | 'house'>('author');
  const SecretField = $derived(secretFieldOf(game.game));
  const choosing = $derived(SecretField && chooser === 'author');

  async function create() {
    const body = {
      game: game.game as Schemas['NewChallenge']['game'],
      level: level.level,
      secret: choosing ? secret : undefined,
    };
    const from = address.pathname;
    const { id } = await asUser(() =>
      createOnce('challenge', (attempt) => api.POST('/api/v1/challenges', { body, ...attempt })),
    );
    if (address.pathname === from) navigate(`/challenges/${id}`);
  }
</script>

<section class="panel" aria-label="A new challenge">
  <Form action="Get the link" onsubmit={create}>
    <GamePicker {games} bind:chosen={game} />
    <Choice
      label="Level"
      options={game.levels.map(({ level }) => ({ value: level, text: capitalise(level) }))}
      bind:value={
        () => level.level, (name) => (level = game.levels.find(({ level }) => level === name)!)
      }
    />
    {#if SecretField}
      <Choice
        label="Who chooses the secret"
        options={[
          { value: 'author', text: 'I choose the secret' },
          { value: 'house', text: 'The house draws it' },
        ]}
        bind:value={chooser}
      />
    {/if}
    {#if choosing}
      <SecretField {level} bind:secret />
    {:else}
      <p class="host">I shall not tell even you, so you may play it too.</p>
    {/if}
  </Form>
</section>

<style>
  section > :global(form) {
    max-width: 34rem;
    margin-inline: auto;
  }

  p {
    text-align: center;
  }
</style>
