<script lang="ts">
  import { api, call } from '../api/client';
  import { startGame } from '../api/games';
  import { loadUser } from '../api/user.svelte';
  import InviteLink from '../games/InviteLink.svelte';
  import GameIntro from '../games/GameIntro.svelte';
  import { levelOptions } from '../games/levels';
  import { loadGame } from '../games/registry';
  import { PACK_GAME, packPath } from '../games/wheel/packs';
  import { address } from '../router.svelte';
  import Choice from '../ui/Choice.svelte';
  import Form from '../ui/Form.svelte';
  import PageLoader from '../ui/PageLoader.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import { capitalise, count } from '../ui/words';
  import { listPacks } from './packs/packs';

  const { id }: { id: string } = $props();

  let chosen = $derived(address.searchParams.get('level'));

  const fetchPack = () => call(api.GET('/api/v1/packs/{id}', { params: { path: { id } } }));

  async function isMine() {
    if ((await loadUser())?.guest !== false) return false;
    return (await listPacks()).some((pack) => pack.id === id && !pack.house);
  }
</script>

<PageLoader load={() => Promise.all([fetchPack(), loadGame(PACK_GAME), isMine()])}>
  {#snippet children([pack, game, mine])}
    {const level = $derived(
      (game.levels.find(({ level }) => level === chosen) ?? game.levels[0]!).level,
    )}
    {#snippet setIt()}
      <Section title="Set it as homework">
        <p>Each player meets every phrase once, and you get a report of how they did.</p>
        <div class="row">
          <a class={['button', { primary: mine }]} href="/challenges?pack={encodeURIComponent(id)}">
            Set it as a challenge
          </a>
          <a class="button" href="/live?pack={encodeURIComponent(id)}">Play it together, live</a>
        </div>
      </Section>{/snippet}
    <Page title={pack.name} subtitle="{capitalise(count(pack.size, 'phrase'))}. No account needed.">
      {#if mine}{@render setIt()}{/if}
      <GameIntro {game} {level}>
        <Choice
          label="Level"
          options={levelOptions(game.levels)}
          bind:value={() => level, (value) => (chosen = value)}
        />
        <Form action="Play" onsubmit={() => startGame({ game: PACK_GAME, pack: id, level })} />
      </GameIntro>
      <InviteLink
        game={PACK_GAME}
        title={pack.name}
        path={packPath(id, level)}
        presets={level !== 'easy'}
      />
      {#if mine}
        <Section title="For your eyes only">
          <p>Only you can see the phrases. Change them as you like: the link stays the same.</p>
          <div class="row">
            <a class="button" href="/packs/{id}/edit">See and change the phrases</a>
            <a class="button quiet" href="/packs">All your packs</a>
          </div>
        </Section>
      {:else}{@render setIt()}{/if}
    </Page>
  {/snippet}
</PageLoader>
