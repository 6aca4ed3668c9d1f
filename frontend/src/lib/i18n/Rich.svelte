<!--
@component A sentence with markup in it. A tag is drawn by the snippet of its name, or else as that
element: `<Rich text={rich('See <link>the rules</link>.')}>{#snippet link(text)}…{/snippet}</Rich>`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Part } from './translator';

  type Props = { text: Part[] } & { [tag: string]: Snippet<[string]> | Part[] };
  const { text: parts, ...snippets }: Props = $props();
</script>

{#each parts as { tag, text }, index (index)}{#if !tag}{text}{:else if snippets[tag]}{@render (
      snippets[tag] as Snippet<[string]>
    )(text)}{:else}<svelte:element this={tag}>{text}</svelte:element>{/if}{/each}
