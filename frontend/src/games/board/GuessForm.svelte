<!-- @component The text field that every board has: screen readers keep single keys to themselves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'onsubmit'> {
    label: string;
    value: string;
    action?: string;
    onsubmit: () => void;
    /** Buttons between the field and its action. */
    children?: Snippet;
  }
  let {
    label,
    value = $bindable(),
    action = 'Guess',
    onsubmit,
    children,
    ...field
  }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit();
  }
</script>

<form onsubmit={submit}>
  <input
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value
    {...field}
  />
  {@render children?.()}
  <button class="button primary">{action}</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.375rem;
  }

  form > :global(*) {
    min-height: clamp(2.5rem, 6.2dvh, 3rem);
  }

  input {
    padding: 0 0.6rem;
  }

  input::placeholder {
    font-size: clamp(0.8rem, 4.1vw, 0.9rem);
  }

  input:not(:placeholder-shown) {
    font: 600 1.25rem var(--font-display);
  }

  button {
    flex: none;
  }
</style>
