<script lang="ts">
  import type { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import Card from './Card.svelte';

  const { list, title = '' }: { list: List; title?: string } = $props();
</script>

<ListStep
  {list}
  label="Their names"
  name="roster"
  noun="name"
  note="Each gets a card with a personal code, and needs no account."
>
  {#snippet card(name)}
    <ul class="plain"><Card {name} {title} code="XXXXXXXXXX" forBots={false} /></ul>
  {/snippet}
</ListStep>
