<!-- @component The page that a card opens. A child of eight should need no help with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { startNextRound } from '$lib/api/games';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import { momentOf } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Meter from '$lib/ui/Meter.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import type { GroupState } from './group.svelte';
  import { isSettled } from './marks';
  import NotYou from './NotYou.svelte';
  import OwnPractice from './OwnPractice.svelte';
  import { titleOf } from './wording';

  const { view }: { view: GroupState } = $props();
  const { group, live, show } = $derived(view);
  const own = $derived(view.marks[0]);
  const work = $derived(
    view.challenges.flatMap((challenge) => {
      const cell = own?.challenges.find((cell) => cell.challenge === challenge.id);
      return cell?.rounds && challenge.id !== live?.id
        ? [{ ...cell, title: titleOf(challenge) }]
        : [];
    }),
  );
  const dueAt = ({ ends_at }: { ends_at: string | null }) => Date.parse(ends_at ?? '9000');
  const toDo = $derived(
    work.filter((cell) => !isSettled(cell)).sort((one, other) => dueAt(one) - dueAt(other)),
  );
  const done = $derived(work.filter(isSettled));

  const starting = new Task();

  onMount(() => view.watch());
</script>

<Page title={t('Hello, {name}', { name: own?.name })} subtitle={group.name} narrow>
  <section class="panel stack" aria-label={tc('heading: homework that is waiting', 'To do')}>
    {#if live}
      <p class="host centred">{t('Your class is playing now.')}</p>
      <a class="button primary large" href={links.live(live.id)}>
        <Icon name="people" />{t('Join the lesson')}
      </a>
    {/if}
    {#if show}
      <a class="button primary large" href={links.show(show.id)}>{t('Join the show')}</a>
    {/if}
    {#each toDo as { challenge, title, ends_at, played, rounds, progress }, index (challenge)}
      <div class="stack gap-2">
        <h2><bdi>{title}</bdi></h2>
        {#if ends_at}<p>
            <Rich text={rich('Do it by <b>{date}</b>.', { date: momentOf(ends_at) })} />
          </p>{/if}
        <p class="inline gap-3">
          {t('{played} of {rounds} done', { played, rounds })}
          <Meter share={played / rounds} />
        </p>
        <button
          class={['button large', { primary: !live && !index }]}
          onclick={() => starting.run(() => startNextRound(challenge, {}))}
        >
          {progress === 'not_begun'
            ? tc('button: start playing', 'Start')
            : tc('button: go on with a game', 'Carry on')}
          <span class="visually-hidden">{title}</span><Icon name="forward" />
        </button>
      </div>
    {:else}
      {#if !live && !show}<p class="host centred">{t('Nothing to do just now. Enjoy it!')}</p>{/if}
    {/each}
    <ErrorMessage error={starting.error} />
  </section>
  <OwnPractice id={group.id} />
  {#if done.length}
    <Section title={t('How you did')}>
      <ul class="stack gap-3">
        {#each done as { challenge, title, won, rounds, progress } (challenge)}
          <li>
            <p class="row between">
              <a href={links.challenge(challenge)}><bdi>{title}</bdi></a>
              <b>
                {progress === 'not_begun'
                  ? tc('homework that was not done in time', 'Missed')
                  : t('{won} of {rounds}', { won, rounds })}
              </b>
            </p>
            <Meter share={won / rounds} />
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
  <NotYou />
</Page>

<style>
  li {
    --meter: var(--good);
  }
</style>
