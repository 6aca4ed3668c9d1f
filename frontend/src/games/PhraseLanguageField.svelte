<script lang="ts">
  import { t } from '$lib/i18n';
  import { nameOf } from '$lib/i18n/language';

  let { languages, value = $bindable() }: { languages: { tag: string }[]; value: string } =
    $props();
</script>

<label class="field">
  {t('Language of the phrases')}
  <select name="language" bind:value>
    {#each languages as { tag } (tag)}<option value={tag} lang={tag}>{nameOf(tag)}</option>{/each}
  </select>
</label>
