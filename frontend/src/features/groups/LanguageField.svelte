<!-- @component Chooses a group's language. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { LANGUAGES, nameOf } from '$lib/i18n/language';

  let { value = $bindable() }: { value: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{t('Language of the group')}</label>
  <select {id} name="language" aria-describedby="{id}-note" bind:value>
    {#each LANGUAGES as tag (tag)}<option value={tag} lang={tag}>{nameOf(tag)}</option>{/each}
  </select>
  <small id="{id}-note">
    {t('Its members’ pages start in this language, and its cards are printed in it.')}
  </small>
</div>
