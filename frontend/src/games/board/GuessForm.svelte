<!-- @component The text field that every board has: screen readers keep single keys to themselves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'onsubmit'> {
    label: string;
    value: string;
    action?: string;
    onsubmit: () => void;
    /** The field shows only while it has the focus, on a board that is mostly played by tapping. */
    tucked?: boolean;
    /** Buttons between the field and its action. */
    children?: Snippet;
  }
  let {
    label,
    value = $bindable(),
    action = tc('button: make a guess', 'Guess'),
    onsubmit,
    tucked,
    children,
    ...field
  }: Props = $props();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit();
  }
</script>

<form class={{ secondary: tucked !== undefined, tucked }} onsubmit={submit}>
  {#if tucked}<span class="inline" aria-hidden="true">
      <Icon name="pen" />{tc('verb: use the keyboard', 'Type')}
    </span>{/if}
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
    position: relative;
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

  .secondary button {
    width: 40%;
    font-size: 1.125rem;
  }

  .secondary input::placeholder {
    font-size: 0.75rem;
  }

  .tucked input:not(:focus) {
    opacity: 0;
    cursor: pointer;
  }

  span {
    position: absolute;
    inset-inline-start: var(--space-2);
    gap: 0.35em;
    color: var(--ink-soft);
    font-size: 0.875rem;
    pointer-events: none;
  }

  form:has(input:focus) span {
    display: none;
  }
</style>
