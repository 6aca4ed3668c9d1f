<!-- @component Stays in view: whether the pack is saved, and the next step either way. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { markInvalid } from '$lib/ui/fieldErrors';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Task } from '$lib/ui/task.svelte';
  import type { PackEditor } from './editor.svelte';

  const { editor, saving }: { editor: PackEditor; saving: Task } = $props();

  let status: HTMLElement;
  export const focus = () => status.focus({ preventScroll: true });

  function discard() {
    editor.discard();
    saving.error = undefined;
    focus();
  }
</script>

<div
  class="card stack gap-2"
  {@attach markInvalid(saving.error, (field) => field.scrollIntoView({ block: 'center' }))}
>
  <ErrorMessage error={saving.error} />
  <div class="row gap-2">
    <p role="status" tabindex="-1" bind:this={status}>
      {#if editor.unsaved || !editor.pack}{tc('status of a pack', 'Not saved yet')}{:else}<Icon
          name="check"
        />
        {tc('status: the pack is saved', 'Saved')}{/if}
    </p>
    {#if editor.unsaved || !editor.pack}
      {#if editor.pack}
        <button type="button" class="button small" onclick={discard}>{t('Undo all')}</button>
      {/if}
      <button class="button primary" aria-disabled={saving.busy}>
        {tc('button: save changes', 'Save')}
      </button>
    {:else}
      <a class="button small live" href={links.newLiveGame({ pack: editor.pack.id })}>
        {t('Play together')}
      </a>
      <a class="button small" href={links.newChallenge({ pack: editor.pack.id })}>
        {t('Set it as a challenge')}
      </a>
      <a class="button primary" href={links.pack(editor.pack.id)}>{t('Get the link')}</a>
    {/if}
  </div>
</div>

<style>
  .card {
    position: sticky;
    bottom: max(var(--space-2), env(safe-area-inset-bottom));
    padding: var(--space-2) var(--space-3);
    border-color: var(--gold-shade);
  }

  .row {
    justify-content: end;
  }

  p {
    flex: 1;
    outline: none;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .button {
    flex: 1 1 min-content;
    max-width: max-content;
    padding-inline: var(--space-3);
    text-align: center;
  }

  .primary {
    flex: none;
    min-width: 6rem;
  }

  /* A phone has no room for it here, and has it on the pack's own page. */
  @media (max-width: 30rem) {
    .live {
      display: none;
    }
  }
</style>
