<!--
@component A labelled line of text. The browser neither corrects it nor completes it, since on a
shared device that would offer one pupil's name or secret to the next.
-->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    note?: string;
    focused?: boolean;
  }
  let { label, note, focused, value = $bindable(), ...input }: Props = $props();
  const focus = (field: HTMLElement) => void (focused && field.focus());
</script>

<label class="field">
  {label}
  <input
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    {...input}
    bind:value
    {@attach focus}
  />
  {#if note}<small>{note}</small>{/if}
</label>
