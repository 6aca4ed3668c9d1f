<!-- @component Shows the right board for a game, and keeps it up to date. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Entry } from '$lib/api/challenges';
  import type { Session } from '$lib/api/games';
  import { playSound } from '$lib/ui/sound';
  import { isUnplayed } from './narration';
  import { GameController, type LiveParts } from './controller.svelte';
  import NoBoard from './NoBoard.svelte';
  import type { PlayableGame } from './registry';

  interface Props {
    session: Session;
    game: PlayableGame;
    entry?: Entry;
    live?: LiveParts;
  }
  const { session, game, entry, live }: Props = $props();
  const controller = $derived(new GameController(session, game, entry, live));
  const Board = $derived(session.mode === 'nightmare' ? game.view.NightmareBoard : game.view.Board);

  onMount(() => {
    if (isUnplayed(session)) playSound('start');
    return controller.followOtherTabs();
  });

  const refreshIfVisible = () => document.hidden || controller.refresh();
</script>

<svelte:window ononline={refreshIfVisible} />
<svelte:document onvisibilitychange={refreshIfVisible} />

{#if Board}<Board {controller} />{:else}<NoBoard />{/if}
