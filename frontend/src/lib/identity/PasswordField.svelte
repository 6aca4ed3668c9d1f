<script lang="ts">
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
      bind:value
    />
    <button type="button" class="button quiet small" onclick={() => (shown = !shown)}>
      {shown ? 'Hide' : 'Show'}<span class="visually-hidden">{label}</span>
    </button>
  </div>
  {#if isNew}
    <small id="{id}-note"> Any 8 to 128 characters. There is no reset by email. </small>
  {/if}
</div>

<style>
  .entry {
    position: relative;
  }

  input {
    padding-right: 4.25rem;
  }

  button {
    position: absolute;
    inset: var(--space-1) var(--space-1) var(--space-1) auto;
    color: var(--accent);
  }
</style>
