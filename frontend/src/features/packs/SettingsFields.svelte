<script lang="ts">
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import type { Settings } from './packs';

  interface Props {
    settings: Settings;
    nameNote?: string;
  }
  let { settings = $bindable(), nameNote = '' }: Props = $props();
</script>

<div class="columns">
  <label class="field">
    Name of the pack
    <input
      name="name"
      maxlength="80"
      autocomplete="off"
      autocorrect="off"
      bind:value={settings.name}
    />
    <small>Players will see it. {nameNote}</small>
  </label>
  <label class="field">
    Extra keys
    <input
      name="extra_keys"
      maxlength="100"
      autocomplete="off"
      autocorrect="off"
      bind:value={settings.extra_keys}
    />
    <small>Letters that get a key of their own, such as Ñ.</small>
  </label>
</div>
<Checkbox
  label="Accents count"
  note="Whoever types the whole phrase must get them right: arbol does not win for árbol."
  bind:checked={settings.accents_count}
/>

<style>
  div {
    align-items: start;
  }
</style>
