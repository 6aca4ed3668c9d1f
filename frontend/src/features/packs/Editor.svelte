<!-- @component All that a pack holds and all that was left out of it, to change. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Schemas } from '$lib/api/client';
  import { plural, sentences, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import { PackEditor } from './editor.svelte';
  import Files from './Files.svelte';
  import LeftOut from './LeftOut.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import Phrases from './Phrases.svelte';
  import Restore from './Restore.svelte';
  import Rows, { type Paste } from './Rows.svelte';
  import SaveBar from './SaveBar.svelte';
  import SettingsFields from './SettingsFields.svelte';
  import { isBlank } from './sheet';

  /** Without contents, it is a new pack in that language. */
  const { contents, language }: { contents?: Schemas['PackContents']; language: string } = $props();

  // svelte-ignore state_referenced_locally
  const editor = $state(new PackEditor(contents, language));
  const { pack, sheet, editable } = $derived(editor);
  $effect(() => editor.keepDraftSoon());
  // An ended login takes the editor away, and its watch for a reload with it.
  onDestroy(() => editor.keepDraft());

  const saving = new Task();
  let saves = $state(0);
  let rows: Rows | undefined = $state();
  let paste = $state.raw<Paste>();
  let bar: SaveBar | undefined = $state();
  let summary: HTMLElement | undefined = $state();

  const size = $derived(editable ? sheet.rows.filter((row) => !isBlank(row)).length : pack!.size);
  const leftOut = $derived.by(() => {
    const [lines, columns] = [sheet.lines.length, sheet.columns.length];
    return sentences(
      lines > 0 && plural('Left out: {count} line.', 'Left out: {count} lines.', lines),
      columns > 0 && plural('Left out: {count} column.', 'Left out: {count} columns.', columns),
    );
  });

  function beforeLeaving(event: Event) {
    editor.keepDraft();
    if (editor.unsaved) event.preventDefault();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    saving.run(async () => {
      const [from, isNew] = [address.pathname, !pack];
      const id = await editor.save();
      saves++;
      if (address.pathname !== from) return;
      if (isNew) navigate(links.editPack(id), { replace: true });
      else if (document.activeElement === document.body) bar?.focus();
    });
  }
</script>

<svelte:window onbeforeunload={beforeLeaving} />

<Page
  title={pack?.name ?? t('A new pack')}
  subtitle={t('Only you can see this page. Mind who is watching the screen.')}
>
  <form class="stack" onsubmit={submit}>
    <Section title={t('The phrases')}>
      <p class="host" tabindex="-1" bind:this={summary}>
        {#if pack || size}
          {plural('{count} phrase.', '{count} phrases.', size)}
          {#if leftOut}<a href="#left-out">{leftOut}</a>{/if}
        {:else}
          {t('Type a word or a phrase, and press Enter for the next.')}
        {/if}
      </p>
      {#each pack?.warnings ?? [] as warning, index (index)}<Warning>{warning}</Warning>{/each}
      {#if editable}
        <Rows bind:sheet={editor.sheet} bind:this={rows} onpaste={(made) => (paste = made)} />
      {:else if pack}
        <p>
          {t(
            'That is too many to edit here. Download the pack, change the file, and send it back.',
          )}
        </p>
        {#key pack.version}<Phrases id={pack.id} />{/key}
      {/if}
    </Section>
    {#if leftOut}
      <div id="left-out">
        <Section title={tc('heading: lines and columns not used', 'Left out')}>
          {#if editable}
            <Restore
              bind:sheet={editor.sheet}
              onrestored={(row, field) => rows?.focus(row, field)}
            />
          {:else if pack}
            <LeftOut leftOut={pack.left_out} />
          {/if}
        </Section>
      </div>
    {/if}
    <Section title={t('Name and letters')}>
      <SettingsFields bind:settings={editor.sheet.settings} />
    </Section>
    <SaveBar {editor} {saving} bind:this={bar} />
  </form>
  {#key paste}{#if paste}<PasteDialog {...paste} onclose={() => (paste = undefined)} />{/if}{/key}
  {#key saves}
    {#if pack}<Files {editor} onreplaced={() => summary?.focus()} />{/if}
  {/key}
</Page>

<style>
  form {
    gap: var(--space-5);
  }

  /* Whatever takes the focus stays clear of the save bar. */
  form :global(:is(input, textarea, button)) {
    scroll-margin-bottom: 8rem;
  }

  .host {
    outline: none;
    scroll-margin-block: 50vh;
  }
</style>
