<script lang="ts">
  import type { Component } from 'svelte';
  import { t, tc, withMessages } from '$lib/i18n';
  import type { SupportedGame } from '$games/interface';
  import { chosenLevel, levelName } from '$games/levels';
  import { startOrSetUp } from '$games/start';
  import { links } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { preferences } from '$lib/preferences.svelte';
  import { Task } from '$lib/ui/task.svelte';

  const { games }: { games: SupportedGame[] } = $props();
  const starting = new Task();
  let LevelsDialog = $state<Component<{ onclose: () => void }>>();

  async function chooseLevels() {
    LevelsDialog = (await withMessages(() => import('./LevelsDialog.svelte'))).default;
  }

  const isNightmare = (game: SupportedGame) => game.nightmare && preferences.mode === 'nightmare';

  function start(game: SupportedGame) {
    // The board can be on its way while the server starts the game. Its page reports a failure.
    game.load().catch(() => {});
    const mode = isNightmare(game) ? 'nightmare' : 'classic';
    starting.run(() => startOrSetUp(game, { level: chosenLevel(game).level, mode }));
  }
</script>

<section aria-labelledby="new-game">
  <div class="heading">
    <h2 id="new-game" class="host">{t('“Deal me a new game.”')}</h2>
    <button aria-haspopup="dialog" onclick={() => starting.run(chooseLevels)}>
      <Icon name="sliders" />{t('Levels & mode')}
    </button>
  </div>
  <ErrorMessage error={starting.error} />
  <ul class="plain">
    {#each games as game (game.game)}
      {const nightmare = $derived(isNightmare(game))}
      <li>
        <button
          class={['button', { nightmare }]}
          style:--ground={game.colour}
          onclick={() => start(game)}
        >
          {game.title}
          <small>
            {nightmare
              ? tc('name of the mode in which the host guesses', 'Nightmare')
              : levelName(chosenLevel(game).level)}
          </small>
        </button>
      </li>
    {/each}
    <li>
      <a class="button" href={links.show('alone')} style:--ground="var(--gold)">
        {t('The show')} <small>{tc('said of the wheel', 'Spin it!')}</small>
      </a>
    </li>
  </ul>
</section>
<LevelsDialog onclose={() => (LevelsDialog = undefined)} />

<style>
  .heading,
  .heading button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }

  .heading button {
    min-height: 2rem;
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 650;
    line-height: 1.15;
    text-align: start;
  }

  h2 {
    font-size: min(1.125rem, 5vw);
  }

  ul {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: clamp(3px, 1.2vw, 0.375rem);
  }

  .button {
    flex-direction: column;
    text-align: center;
    overflow-wrap: anywhere;
    gap: 1px;
    width: 100%;
    height: 100%;
    min-height: 3.25rem;
    padding: var(--space-1) 1px 0.45rem;
    box-shadow: inset 0 -4px var(--ground, var(--green));
    font-size: min(3.6vw, clamp(0.8125rem, 0.7rem + 0.45vw, 1rem));
  }

  .nightmare {
    --ink-soft: var(--gold);
    background: var(--charcoal);
    color: var(--cream);
  }
</style>
