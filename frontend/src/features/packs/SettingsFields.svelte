<script lang="ts">
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import NameField from './NameField.svelte';
  import type { Settings } from './packs';

  let { settings = $bindable() }: { settings: Settings } = $props();
</script>

<div class="columns">
  <NameField bind:name={settings.name} />
  <TextField
    label="Extra keys"
    note="Letters that get a key of their own, such as Ñ."
    name="extra_keys"
    maxlength={100}
    bind:value={settings.extra_keys}
  />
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
