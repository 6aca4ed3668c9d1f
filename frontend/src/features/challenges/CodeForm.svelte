<!-- @component The field for either kind of code. Given a `code`, it tries that at once. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { tc } from '$lib/i18n';
  import { joinByCode } from '$lib/identity/handover';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { Task } from '$lib/ui/task.svelte';

  interface Props {
    label: string;
    code?: string;
    /** The field is what the page is for: it is large, and takes the focus. */
    main?: boolean;
  }
  let { label, code = '', main = false }: Props = $props();

  const id = $props.id();
  const joining = new Task();
  let field: HTMLInputElement;

  async function join(event?: SubmitEvent) {
    event?.preventDefault();
    await joining.run(() => joinByCode(code));
    if (joining.error) field?.focus();
  }

  onMount(() => {
    if (code) join();
    else if (main) field.focus();
  });
</script>

<form class={{ main }} onsubmit={join}>
  <label for={id}>{label}</label>
  <!-- No autocomplete, which would offer one pupil's code to the next. -->
  <input
    {id}
    class={{ large: main }}
    dir="ltr"
    required
    pattern=".*\S.*"
    maxlength="100"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={joining.error ? true : undefined}
    bind:this={field}
    bind:value={code}
  />
  <button class={['button primary', { large: main }]} aria-disabled={joining.busy}>
    {tc('button: join by a code', 'Join')}
  </button>
  {#if joining.error}<div><ErrorMessage error={joining.error} /></div>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    text-align: start;
  }

  label {
    font: 600 1.05rem var(--font-display);
  }

  input {
    font-weight: 700;
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }

  div {
    grid-column: 1 / -1;
    grid-row: 2;
  }

  .main {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .main label {
    text-align: center;
  }

  .main div {
    grid-row: 3;
  }
</style>
