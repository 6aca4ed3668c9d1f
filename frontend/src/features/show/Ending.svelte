<!-- @component The podium, and the way to another show. -->
<script lang="ts">
  import { number, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { playSound } from '$lib/ui/sound';
  import { Task } from '$lib/ui/task.svelte';
  import Confetti from '$games/board/Confetti.svelte';
  import BigScreen from '$features/room/BigScreen.svelte';
  import Finale from '$features/room/Finale.svelte';
  import { isBig } from '$features/room/size';
  import { delay, motion } from '$features/room/time.svelte';
  import TopBar from '$features/room/TopBar.svelte';
  import { podiumLine } from './commentary';
  import { rankingOf } from './scene';
  import type { ShowFeed } from './show.svelte';

  const { feed }: { feed: ShowFeed } = $props();
  const { show } = $derived(feed);
  const { hosting } = $derived(show);
  const players = $derived(rankingOf(show));

  const BEAT_MS = 900;
  const crowning = delay(motion(2 * BEAT_MS + 500));
  const line = $derived(crowning.passed ? podiumLine(show) : t('And so, in reverse order…'));
  $effect(() => {
    if (hosting || isBig.current) playSound(crowning.passed ? 'win' : 'suspense');
  });

  const again = new Task();
</script>

<BigScreen title={t('The show')} {line}>
  {#snippet top()}<TopBar title={t('The show')} progress={t('The podium')} />{/snippet}
  <div class="stack"><Finale {players} beat={motion(BEAT_MS)} say={number} /></div>
  {#if crowning.passed && players[0]?.points}<Confetti />{/if}
  {#snippet controls()}
    <ErrorMessage error={again.error} />
    {#if show.group}
      <a class="button" href={links.group(show.group)}>{t('The group')}</a>
    {:else if hosting && !show.next && !show.chosen}
      <a class="button" href={links.newShow({ follows: show.id })}>{t('Other phrases')}</a>
    {:else}
      <a class="button" href={links.home()}>{t('Home')}</a>
    {/if}
    {#if show.next}
      <a class="button primary" href={links.show(show.next)}>{t('The next show')}</a>
    {:else if hosting && show.chosen}
      <a class="button primary" href={links.newShow({ follows: show.id })}>{t('Play again')}</a>
    {:else if hosting}
      <button class="button primary" onclick={() => again.run(() => feed.playAgain())}>
        {t('Play again')}
      </button>
    {/if}
  {/snippet}
</BigScreen>
<p class="visually-hidden" role="log" aria-label={t('Announcements')} aria-atomic="true">{line}</p>

<style>
  .button {
    flex: 1 0 auto;
  }

  :global(.big) .stack {
    grid-template-rows: minmax(0, 1fr);
  }

  :global(.big) .button {
    min-height: 3.25rem;
    font-size: 1.25rem;
  }
</style>
