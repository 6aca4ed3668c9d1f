<!-- @component Goes on with a show that was left, or starts one against the levels of the last. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { ifFound } from '$lib/api/errors';
  import { phraseLanguageAmong, phraseLanguages } from '$lib/api/games';
  import { fetchPack, forChildren } from '$lib/api/packs';
  import { t } from '$lib/i18n';
  import { ensureUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import { suggestedName } from '$features/room/names';
  import { COMPUTERS } from './computers';
  import { createShow, isAlone, startShow, type Skill } from './show.svelte';

  let instead = $state<string>();

  async function load() {
    const [{ seat }, languages] = await Promise.all([ensureUser(), phraseLanguages()]);
    const language = phraseLanguageAmong(languages, instead);
    if (!languages.some(({ tag, computer }) => tag === language && computer)) return;
    const { items } = await api.get('/shows', { query: { limit: 5 }, retry: true });
    const last = items.find((each) => each.hosting && each.round && isAlone(each.seats));
    if (last && last.status !== 'over' && last.language === language) return last.id;
    const skills: Skill[] = last?.seats.flatMap(({ computer }) => computer ?? []) ?? [];
    const rivals = ([skills[0] ?? 'easy', skills[1] ?? 'normal'] as const).map(
      (computer, index) => ({ name: COMPUTERS[index]!, computer }),
    );
    const own = suggestedName().slice(0, 24);
    const name = own && !COMPUTERS.includes(own) ? own : t('Guest');
    const pack = seat ? await ifFound(fetchPack(forChildren(language))) : undefined;
    const made = await createShow({ seats: [{ name }, ...rivals], pack: pack?.id, language });
    return (await startShow(made.id)).id;
  }
</script>

{#key instead}
  <PageLoader {load}>
    {#snippet children(id)}
      {#if id}
        <Redirect to={links.show(id)} />
      {:else}
        <Page title={t('The show')} narrow>
          <HostMessage
            says={t('The computer knows no words in this language, so it cannot take a seat.')}
          >
            <a class="button primary" href={links.newShow()}>{t('Play with other people')}</a>
            <button class="button" onclick={() => (instead = 'en')}>
              {t('Play with English phrases')}
            </button>
          </HostMessage>
        </Page>
      {/if}
    {/snippet}
  </PageLoader>
{/key}
