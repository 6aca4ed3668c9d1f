<!-- @component Who is playing a challenge, and the one tap that hands over to the next. -->
<script lang="ts">
  import { pageOf, type Entry } from '$lib/api/challenges';
  import { t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { handOver } from '$lib/identity/handover';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { Task } from '$lib/ui/task.svelte';

  interface Props {
    entry: Entry;
    compact?: boolean;
    /** It is more likely somebody else than not, so handing over is the main button. */
    doubtful?: boolean;
  }
  const { entry, compact = false, doubtful = false }: Props = $props();
  const { challenge, standing, barred } = $derived(entry);
  const isAuthor = $derived(challenge.author === current.user?.username);
  /** Undefined for a guest who has chosen none. */
  const name = $derived.by(() => {
    const name = standing?.name ?? current.user?.username;
    return current.user?.guest && name === current.user.username ? undefined : name;
  });

  const leaving = new Task();
  const next = () => leaving.run(() => handOver({ page: pageOf(challenge) }));
</script>

<div class={['inline gap-3', { compact }]}>
  {#if !barred}
    {#if compact}
      <Icon name="person" />
    {:else}
      <span class="piece" aria-hidden="true">
        {#if name}{[...name][0]}{:else}<Icon name="person" />{/if}
      </span>
    {/if}
    <p>
      <span class={compact ? 'visually-hidden' : 'muted'}>
        {tc('label before the player’s name', 'Playing as')}
      </span>
      <bdi>
        {name ??
          (isAuthor ? tc('under “Playing as”', 'the author') : tc('under “Playing as”', 'a guest'))}
      </bdi>
    </p>
  {/if}
  <button class={['button', doubtful ? 'primary' : 'small']} onclick={next}>{t('Not you?')}</button>
</div>
<ErrorMessage error={leaving.error} />

<style>
  div {
    min-width: 0;
  }

  div:not(.compact) {
    flex-wrap: wrap;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
  }

  .piece {
    flex: none;
    min-width: 2.25rem;
    font-size: 1.4rem;
    line-height: 2.75rem;
    text-transform: uppercase;
    rotate: -4deg;
  }

  p {
    display: grid;
    flex: 1 1 4.25rem;
    justify-items: start;
    min-width: 0;
    line-height: 1.2;
    text-align: start;
  }

  bdi {
    max-height: 2.7em;
    margin-bottom: -0.3em;
    padding-bottom: 0.3em;
    overflow: hidden;
    font: 600 1.2rem/1.2 var(--font-display);
  }

  button {
    flex: none;
  }

  .compact {
    gap: var(--space-1);
  }

  .compact p {
    flex-basis: 0;
    grid-template-columns: minmax(0, 1fr);
  }

  .compact bdi {
    max-width: 100%;
    font: 650 1em/1.4 var(--font-text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .compact button {
    min-height: 1.75rem;
    margin-inline-start: var(--space-1);
    padding-inline: var(--space-2);
    font-size: 0.9em;
  }
</style>
