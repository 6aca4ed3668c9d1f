<script lang="ts">
  import { t, tc } from '../i18n';

  interface Props {
    label: string;
    /** The field's name in the API. */
    name: string;
    /** Whether it is being chosen, so that a password manager offers to make one up. */
    isNew?: boolean;
    value: string;
  }
  let { label, name, isNew = false, value = $bindable() }: Props = $props();
  const id = $props.id();

  let shown = $state(false);
  let buttonWidth = $state(0);
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="entry">
    <input
      {id}
      {name}
      type={shown ? 'text' : 'password'}
      autocomplete={isNew ? 'new-password' : 'current-password'}
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      aria-describedby={isNew ? `${id}-note` : undefined}
      required
      style:padding-inline-end="{buttonWidth + 8}px"
      bind:value
    />
    <button
      type="button"
      bind:offsetWidth={buttonWidth}
      class="button quiet small"
      onclick={() => (shown = !shown)}
    >
      {shown
        ? tc('button: hide the password', 'Hide')
        : tc('button: show the password', 'Show')}<span class="visually-hidden">{label}</span>
    </button>
  </div>
  {#if isNew}
    <small id="{id}-note"> {t('Any 8 to 128 characters. There is no reset by email.')} </small>
  {/if}
</div>

<style>
  .entry {
    position: relative;
  }

  button {
    position: absolute;
    inset-block: var(--space-1);
    inset-inline-end: var(--space-1);
    color: var(--accent);
  }
</style>
