<script lang="ts">
  import { startGame } from '$lib/api/games';
  import { fetchPack, listPacks } from '$lib/api/packs';
  import { plural, sentences, t, tc } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import GameIntro from '$games/GameIntro.svelte';
  import InviteLink from '$games/InviteLink.svelte';
  import { levelOf, levelOptions } from '$games/levels';
  import PageLoader from '$games/PageLoader.svelte';
  import { loadGame } from '$games/registry';
  import { PACK_GAME } from '$games/wheel/packs';

  const { id }: { id: string } = $props();

  let chosen = $derived(address.searchParams.get('level'));

  async function isMine() {
    if ((await loadUser())?.guest !== false) return false;
    return (await listPacks()).some((pack) => pack.id === id && !pack.house);
  }
</script>

<PageLoader load={() => Promise.all([fetchPack(id), loadGame(PACK_GAME), isMine()])}>
  {#snippet children([pack, game, mine])}
    {const { level } = $derived(levelOf(game, chosen))}
    {#snippet setIt()}
      <Section title={t('Set it as homework')}>
        <p>{t('Each player meets every phrase once, and you get a report of how they did.')}</p>
        <div class="row">
          <a class={['button', { primary: mine }]} href={links.newChallenge({ pack: id })}>
            {t('Set it as a challenge')}
          </a>
          <a class="button" href={links.newLiveGame({ pack: id })}>{t('Play it together, live')}</a>
        </div>
      </Section>{/snippet}
    <Page
      title={pack.name}
      subtitle={sentences(
        plural('{count} phrase.', '{count} phrases.', pack.size),
        t('No account needed.'),
      )}
    >
      {#if mine}{@render setIt()}{/if}
      <GameIntro {game} {level}>
        <Choice
          label={tc('how hard a game is', 'Level')}
          options={levelOptions(game.levels)}
          bind:value={() => level, (value) => (chosen = value)}
        />
        <Form
          action={tc('button: start playing', 'Play')}
          onsubmit={() => startGame({ game: PACK_GAME, pack: id, level })}
        />
      </GameIntro>
      <InviteLink
        game={PACK_GAME}
        title={pack.name}
        path={links.pack(id, level)}
        presets={level !== 'easy'}
      />
      {#if mine}
        <Section title={t('For your eyes only')}>
          <p>
            {t('Only you can see the phrases. Change them as you like: the link stays the same.')}
          </p>
          <div class="row">
            <a class="button" href={links.editPack(id)}>{t('See and change the phrases')}</a>
            <a class="button quiet" href={links.packs()}>{t('All your packs')}</a>
          </div>
        </Section>
      {:else}{@render setIt()}{/if}
    </Page>
  {/snippet}
</PageLoader>
