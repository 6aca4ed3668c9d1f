<script lang="ts">
  import { phraseLanguages } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import PhraseLanguageField from '$games/PhraseLanguageField.svelte';
  import NameField from './NameField.svelte';
  import type { Settings } from './packs';

  let { settings = $bindable() }: { settings: Settings } = $props();
</script>

<div class="columns">
  <NameField bind:name={settings.name} />
  <TextField
    label={tc('on the game’s keyboard', 'Extra keys')}
    note={t('Letters that get a key of their own, such as Ñ.')}
    name="extra_keys"
    maxlength={100}
    bind:value={settings.extra_keys}
  />
  {#await phraseLanguages() then languages}<PhraseLanguageField
      {languages}
      bind:value={settings.language}
    />{/await}
</div>
<Checkbox
  label={t('Accents count')}
  note={t('Whoever types the whole phrase must get them right: arbol does not win for árbol.')}
  bind:checked={settings.accents_count}
/>

<style>
  div {
    align-items: start;
  }
</style>
