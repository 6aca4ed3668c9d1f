<!-- @component Shows the right board for a game, and keeps it up to date. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Entry } from '../api/challenges';
  import type { Session } from '../api/games';
  import { playSound } from '../ui/sound';
  import { isUnplayed } from './narration';
  import { GameController } from './controller.svelte';
  import NoBoard from './NoBoard.svelte';
  import type { PlayableGame } from './registry';

  const { session, game, entry }: { session: Session; game: PlayableGame; entry?: Entry } =
    $props();
  const controller = $derived(new GameController(session, game, entry));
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
