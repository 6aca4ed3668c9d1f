<!-- @component A card with a heading, which a screen reader lists as a part of the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id} tabindex="-1">{title}</h2>
  {@render children()}
</section>
