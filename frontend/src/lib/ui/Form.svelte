<!-- @component A form with its button. A refusal is shown, by the field at fault if there is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ApiError } from '../api/errors';
  import ErrorMessage from './ErrorMessage.svelte';
  import { Task } from './task.svelte';

  interface Props {
    action: string;
    variant?: 'primary' | 'plain' | 'danger';
    onsubmit: () => Promise<unknown>;
    children?: Snippet;
  }
  const { action, variant = 'primary', onsubmit, children }: Props = $props();

  const sending = new Task();
  const fieldError = $derived(
    sending.error instanceof ApiError ? sending.error.problem?.errors?.[0] : undefined,
  );

  // On a phone, the foot of the form may be a screen away from the field.
  function focusInvalidField(notice: HTMLElement) {
    const field = fieldError && notice.closest('form')?.elements.namedItem(fieldError.field);
    if (!(field instanceof HTMLElement)) return;
    field.closest('details')?.setAttribute('open', '');
    field.closest('.field')?.after(notice);

    field.ariaInvalid = 'true';
    field.focus();
    return () => void (field.ariaInvalid = null);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    sending.run(onsubmit);
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children?.()}
  {#if sending.error}
    <div {@attach focusInvalidField}>
      <ErrorMessage error={fieldError?.message ?? sending.error} />
    </div>
  {/if}
  <button class="button {variant}" aria-disabled={sending.busy}>{action}</button>
</form>

<style>
  [aria-disabled='true'] {
    opacity: 0.7;
    cursor: progress;
  }
</style>
