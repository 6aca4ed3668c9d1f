<script lang="ts">
  import type { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import Slip from '../Slip.svelte';

  const { list, title = '' }: { list: List; title?: string } = $props();
</script>

<ListStep
  {list}
  label="Their names"
  name="roster"
  noun="name"
  note="Each gets a slip with a personal code, and needs no account."
>
  {#snippet slip(name)}
    <ul class="plain"><Slip {name} {title} code="XXXXXXXXXX" query="" forBots={false} /></ul>
  {/snippet}
</ListStep>
