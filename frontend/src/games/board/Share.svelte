<script lang="ts">
  import type { Session } from '$lib/api/games';
  import Copyable from '$lib/ui/Copyable.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { LoadedGame } from '../interface';
  import { shareText } from '../share';

  const { session, game, primary }: { session: Session; game: LoadedGame; primary?: boolean } =
    $props();
  const text = $derived(shareText(session, game));

  let showing = $state(false);

  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      // Either there is no share sheet, or the player closed it and wants no more.
      showing = !(error instanceof DOMException && error.name === 'AbortError');
    }
  }
</script>

<button class={['button', { primary }]} onclick={share}><Icon name="share" />Share</button>

{#if showing}
  <Dialog title="Tell a friend" onclose={() => (showing = false)}>
    <Copyable label="How it went, with nothing given away" {text} />
    <button class="button quiet" onclick={() => (showing = false)}>Close</button>
  </Dialog>
{/if}
