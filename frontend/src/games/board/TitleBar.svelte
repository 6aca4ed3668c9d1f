<script lang="ts">
  import { tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { GameController } from '../controller.svelte';
  import DateBar from '../daily/DateBar.svelte';
  import { levelName } from '../levels';
  import PackBar from './PackBar.svelte';
  import RoundBar from './RoundBar.svelte';

  const { controller }: { controller: GameController } = $props();
  const { session, game, entry } = $derived(controller);
  const left = $derived(session.tries_left);
  const title = $derived(entry?.challenge.title);
  const kind = $derived(
    session.mode === 'nightmare'
      ? tc('the mode in which the house guesses', 'nightmare')
      : levelName(session.level),
  );
  const pack = $derived(session.pack);
</script>

<div class={['row', { titled: title }]}>
  <h1>{title ?? game.title}</h1>
  {#if !title}
    <span class="eyebrow">
      {session.daily ? tc('label: the puzzle of the day', 'daily') : kind}
    </span>
  {/if}
  {#if controller.playing}
    <p>
      <Rich text={game.view.triesLeftLabel(left)}>
        {#snippet b(text)}<b class="amount">{text}</b>{/snippet}
      </Rich>
    </p>
  {/if}
</div>
{#if controller.live}
  {@render controller.live.bar()}
{:else if session.daily}
  <DateBar date={session.daily} late={session.late} />
{:else if entry}
  <RoundBar {entry} round={session.round ?? 1} playing={controller.playing} />
{:else if pack}
  <PackBar id={pack} level={session.level} />
{/if}

<style>
  div {
    align-items: baseline;
    gap: 0 var(--space-2);
    padding-inline: var(--space-1);
  }

  h1 {
    font-size: clamp(1rem, 0.5rem + 2.3vmin, 1.75rem);
    line-height: 1.4;
  }

  .titled {
    flex-wrap: nowrap;
    white-space: nowrap;
  }

  .titled h1 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    font-size: clamp(0.625rem, 0.45rem + 0.7vmin, 0.8rem);
    letter-spacing: 0.06em;
  }

  p {
    margin-inline-start: auto;
    font-size: clamp(0.75rem, 0.55rem + 1vmin, 1.05rem);
    line-height: 1;
  }

  @media (max-width: 21rem) {
    span {
      display: none;
    }
  }
</style>
