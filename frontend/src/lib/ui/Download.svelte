<!-- @component A button that fetches a file and saves it. A plain link could not say what went wrong. -->
<script lang="ts" module>
  export type Request = { parseAs: 'blob'; extraMs: number };
</script>

<script lang="ts">
  import ErrorMessage from './ErrorMessage.svelte';
  import Icon from './Icon.svelte';
  import { Task } from './task.svelte';

  interface Props {
    label: string;
    /** The label for a screen reader, where that says more. */
    spoken?: string;
    name: string;
    load: (request: Request) => Promise<Blob>;
    /** It may put off the download, or never start it. */
    before?: (download: () => void) => void;
  }
  const { label, spoken, name, load, before = (download) => download() }: Props = $props();

  /** A large download gives way to players, and so can take minutes. */
  const DOWNLOAD_MS = 3600_000;
  const downloading = new Task();

  async function save() {
    const href = URL.createObjectURL(await load({ parseAs: 'blob', extraMs: DOWNLOAD_MS }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Safari reads the address some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
</script>

<button
  class="button"
  aria-label={spoken}
  aria-disabled={downloading.busy}
  onclick={() => before(() => downloading.run(save))}
>
  <Icon name="down" />{label}
</button>
<ErrorMessage error={downloading.error} />
