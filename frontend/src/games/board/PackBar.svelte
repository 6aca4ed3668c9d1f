<!-- @component Under the title of a pack's game: the pack's name, as the way back to it. -->
<script lang="ts">
  import { fetchPack } from '$lib/api/packs';
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';

  const { id, level }: { id: string; level: string } = $props();
</script>

<!-- A game outlives its pack, and then has nowhere to lead. -->
<p>
  {#await fetchPack(id) then { name }}
    <a class="inline" href={links.pack(id, level)}>
      <Icon name="back" /><bdi class="ellipsis">{name}</bdi>
    </a>
  {:catch}{/await}
</p>

<style>
  p {
    display: flex;
    min-height: 1.5rem;
    font-size: clamp(0.8125rem, 0.55rem + 1vmin, 1.05rem);
  }

  a {
    min-width: 0;
  }
</style>
