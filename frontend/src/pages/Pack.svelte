<script lang="ts">
  import { api, call } from '../api/client';
  import { startGame } from '../api/games';
  import { loadUser } from '../api/user.svelte';
  import InviteLink from '../games/InviteLink.svelte';
  import GameIntro from '../games/GameIntro.svelte';
  import { loadGame } from '../games/registry';
  import { PACK_GAME } from '../games/wheel/packs';
  import Form from '../ui/Form.svelte';
  import PageLoader from '../ui/PageLoader.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import { capitalise, count } from '../ui/words';
  import { listPacks } from './packs/packs';

  const { id }: { id: string } = $props();

  const fetchPack = () => call(api.GET('/api/v1/packs/{id}', { params: { path: { id } } }));

  async function isMine() {
    if ((await loadUser())?.guest !== false) return false;
    return (await listPacks()).some((pack) => pack.id === id && !pack.house);
  }
</script>

<PageLoader load={() => Promise.all([fetchPack(), loadGame(PACK_GAME), isMine()])}>
  {#snippet children([pack, game, mine])}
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
      <GameIntro {game}>
        <Form action="Play" onsubmit={() => startGame({ game: PACK_GAME, pack: id })} />
      </GameIntro>
      <InviteLink game={PACK_GAME} title={pack.name} />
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
