<!-- @component A globe that opens the list of languages, each named in itself. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '.';
  import { chooseLanguage, language, LANGUAGES, nameOf } from './language';
</script>

<label class="button quiet icon">
  <Icon name="globe" />
  <select
    aria-label={t('Language')}
    onchange={(event) => chooseLanguage(event.currentTarget.value)}
  >
    {#each LANGUAGES as tag (tag)}
      <option value={tag} lang={tag} selected={tag === language}>{nameOf(tag)}</option>
    {/each}
  </select>
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  select {
    position: absolute;
    inset: 0;
    min-height: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
