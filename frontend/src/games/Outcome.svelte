<script lang="ts">
  import type { Session } from '$lib/api/games';
  import Icon from '$lib/ui/Icon.svelte';

  const { status }: { status: Session['status'] } = $props();
  const OUTCOMES = {
    playing: { icon: 'forward', text: 'Resume' },
    won: { icon: 'check', text: 'Won' },
    lost: { icon: 'close', text: 'Lost' },
    forfeited: { icon: 'flag', text: 'Gave up' },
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
