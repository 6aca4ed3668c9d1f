<!-- @component The way on from a round that is over: to the next, or to the challenge's page. -->
<script lang="ts">
  import { isShutOut, roundsFinished, roundsOf, type Entry } from '$lib/api/challenges';
  import { startNextRound, type Session } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Task } from '$lib/ui/task.svelte';

  const { session, entry, starting }: { session: Session; entry: Entry; starting: Task } = $props();
  const { challenge, standing } = $derived(entry);
  const page = $derived(links.challenge(challenge.id));
  // The standing may be from before this game's end, or from before it was discounted.
  const hasNext = $derived.by(() => {
    if (!standing?.open || session.late) return false;
    const justEnded = standing.current?.round === session.round;
    return !!session.discounted || roundsFinished(standing) + +justEnded < roundsOf(challenge);
  });

  const next = () =>
    startNextRound(challenge.id, { replace: true }).catch((error) => {
      if (!isShutOut(error)) throw error;
      navigate(page);
    });
</script>

{#if hasNext}
  <button class="button primary" onclick={() => starting.run(next)}>
    {t('Next round')}<Icon name="forward" />
  </button>
{:else}
  <a class="button primary" href={page}><Icon name="cup" />{t('See how you did')}</a>
{/if}
