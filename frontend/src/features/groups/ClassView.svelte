<!-- @component A class as its teacher sees it. -->
<script lang="ts">
  import { plural, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { GroupState } from './group.svelte';
  import GroupSettings from './GroupSettings.svelte';
  import HardestWords from './HardestWords.svelte';
  import Markbook from './Markbook.svelte';
  import MemberDialog from './MemberDialog.svelte';
  import Members from './Members.svelte';
  import PastShows from './PastShows.svelte';

  const { view }: { view: GroupState } = $props();
  const { group, challenges, marks, live, show } = $derived(view);
  // Last week's. At first it is the one where a misspelling does not lose the word.
  const level = $derived(
    challenges.find(({ pace, game }) => pace === 'own' && game === 'wheel')?.level ?? 'easy',
  );

  let opened = $state<string>();
</script>

<Page title={group.name} subtitle={plural('{count} pupil.', '{count} pupils.', marks.length)}>
  <section class="panel stack" aria-label={t('What next')}>
    {#if !challenges.length}
      <p class="host centred">{t('First the cards, which last all year. Then the homework.')}</p>
    {/if}
    <div class="row fill">
      <a
        class="button primary"
        href={links.newChallenge({ source: 'list', group: group.id, level })}
      >
        <Icon name="pen" />{t('Set homework')}
      </a>
      <a class="button" href={live ? links.live(live.id) : links.newLiveGame({ group: group.id })}>
        <Icon name="people" />{live ? t('Back to the live lesson') : t('Start a live lesson')}
      </a>
      <a class="button" href={show ? links.show(show.id) : links.newShow({ group: group.id })}>
        {show ? t('Back to the show') : t('Put on a show')}
      </a>
      <a class="button" href={links.cards(group.id)}><Icon name="print" />{t('Print the cards')}</a>
    </div>
    {#if !challenges.length}<LocalAddressWarning />{/if}
  </section>
  {#if challenges.length}
    <Markbook {view} onmember={(member) => (opened = member)} />
    <HardestWords {view} {level} />
  {/if}
  <PastShows shows={view.shows} />
  <Members {view} onmember={(member) => (opened = member)} />
  <GroupSettings {view} />
</Page>

{#if opened}<MemberDialog {view} id={opened} onclose={() => (opened = undefined)} />{/if}
