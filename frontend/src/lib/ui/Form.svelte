<!-- @component A form with its button. A refusal is shown, by the field at fault if there is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import { firstFieldError, markInvalid } from './fieldErrors';
  import { Task } from './task.svelte';

  interface Props {
    action: string;
    variant?: 'primary' | 'primary large' | 'plain' | 'danger';
    onsubmit: () => Promise<unknown>;
    children?: Snippet;
  }
  const { action, variant = 'primary', onsubmit, children }: Props = $props();

  const sending = new Task();

  // On a phone, the foot of the form may be a screen away from the field.
  function showBeside(field: HTMLElement, notice: HTMLElement) {
    field.closest('details')?.setAttribute('open', '');
    field.closest('.field')?.after(notice);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    sending.run(onsubmit);
  }

  function clearFieldError({ target }: Event) {
    if ((target as HTMLInputElement).name === firstFieldError(sending.error)?.field)
      sending.error = undefined;
  }
</script>

<form class="stack" onsubmit={submit} oninput={clearFieldError}>
  {@render children?.()}
  {#if sending.error}
    <div {@attach markInvalid(sending.error, showBeside)}>
      <ErrorMessage error={firstFieldError(sending.error)?.message ?? sending.error} />
    </div>
  {/if}
  <button class="button {variant}" aria-disabled={sending.busy}>{action}</button>
</form>
