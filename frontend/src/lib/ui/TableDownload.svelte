<!-- @component A table to save. In much of Europe, Excel opens a CSV file as one column. -->
<script lang="ts">
  import { tc } from '../i18n';
  import Download, { type Request } from './Download.svelte';

  interface Props {
    label: string;
    name: string;
    load: (format: 'xlsx' | 'csv', request: Request) => Promise<Blob>;
    before?: (download: () => void) => void;
  }
  const { label, name, load, before }: Props = $props();
</script>

<div class="row gap-2">
  <b>{label}</b>
  <span class="inline gap-2">
    {#each [['xlsx', 'Excel'], ['csv', 'CSV']] as const as [format, text] (format)}
      <Download
        label={text}
        spoken={tc('button: download a table in a file format', '{title} as {format}', {
          title: label,
          format: text,
        })}
        name="{name}.{format}"
        load={(request) => load(format, request)}
        {before}
      />
    {/each}
  </span>
</div>

<style>
  div {
    max-width: 28rem;
  }

  b {
    flex: 1 1 6rem;
  }
</style>
