<!-- @component Asks an author who could still play, before the report gives the answers away. -->
<script lang="ts">
  import { links } from '$lib/links';
  import Dialog from '$lib/ui/Dialog.svelte';

  const { id, onshow, onclose }: { id: string; onshow: () => void; onclose: () => void } = $props();
</script>

<Dialog title="This shows the answers" {onclose}>
  <p>Once you have seen them, you take no place if you play.</p>
  <a class="button primary" href={links.challenge(id)}>Play first</a>
  <button class="button" onclick={onshow}>Show the answers</button>
  <button class="button quiet" onclick={onclose}>Cancel</button>
</Dialog>
