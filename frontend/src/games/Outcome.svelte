<script lang="ts">
  import type { Session } from '$lib/api/games';
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';

  const { status }: { status: Session['status'] } = $props();
  const OUTCOMES = {
    playing: { icon: 'forward', text: tc('link: go on with a game', 'Resume') },
    won: { icon: 'check', text: tc('how a game ended', 'Won') },
    lost: { icon: 'close', text: tc('how a game ended', 'Lost') },
    forfeited: { icon: 'flag', text: tc('how a game ended', 'Gave up') },
  } as const;
</script>

<span class={['inline', status]}><Icon name={OUTCOMES[status].icon} />{OUTCOMES[status].text}</span>

<style>
  span {
    gap: 2px;
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 650;
    white-space: nowrap;
  }

  .playing {
    flex-direction: row-reverse;
    color: var(--accent);
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }
</style>
