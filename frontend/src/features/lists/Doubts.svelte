<!-- @component The lines that may be headings, each to be used or left out, and those at fault. -->
<script lang="ts">
  import { sentences, t, tc } from '$lib/i18n';
  import Choice from '$lib/ui/Choice.svelte';
  import { playLine, type Line, type Preview } from './choices';
  import type { List } from './list.svelte';
  import ShortList from './ShortList.svelte';

  const { list, preview }: { list: List; preview: Preview } = $props();

  const doubtOf = ({ text }: Line) => Object.hasOwn(list.doubts, text) && list.doubts[text];
  const doubtful = $derived(preview.lines.filter((line) => !line.fault && doubtOf(line)));
  const faulty = $derived(preview.lines.filter(({ fault }) => fault));
  const options = $derived([
    {
      value: 'played',
      text:
        list.kind === 'names'
          ? tc('use this line of a list', 'Keep')
          : tc('use this line or column as phrases to guess', 'Play'),
    },
    { value: 'out', text: tc('do not use this line or column', 'Leave out') },
  ]);
</script>

<ShortList
  label={t('Lines to check')}
  items={[...doubtful, ...faulty]}
  most={8}
  class="stack gap-1"
>
  {#snippet item(line)}
    <li class="row between gap-1">
      <p>
        <b class={{ out: !line.played }}><bdi>{line.content}</bdi></b>
        <small>
          {sentences(t('Line {line}.', { line: line.line }), line.fault ?? doubtOf(line))}
        </small>
      </p>
      {#if !line.fault}
        <Choice
          label={line.content}
          {options}
          bind:value={
            () => (line.played ? 'played' : 'out'),
            (role) => list.settle(playLine(list.kept.choices, line.text, role === 'played'))
          }
        />
      {/if}
    </li>
  {/snippet}
</ShortList>

<style>
  li {
    padding: var(--space-2);
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 10%, transparent);
  }

  p {
    display: grid;
    flex: 1 1 7rem;
    min-width: 0;
    line-height: 1.25;
  }

  li > :global(.choice) {
    min-width: 8rem;
  }

  .out {
    text-decoration: line-through;
  }
</style>
