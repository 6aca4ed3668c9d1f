<script lang="ts">
  import { t } from '../i18n';

  let { value = $bindable(), note }: { value: string; note?: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{t('Username')}</label>
  <input
    {id}
    name="username"
    autocomplete="username"
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    aria-describedby={note && `${id}-note`}
    required
    bind:value={() => value, (typed) => (value = typed.trim())}
  />
  {#if note}<small id="{id}-note">{note}</small>{/if}
</div>
