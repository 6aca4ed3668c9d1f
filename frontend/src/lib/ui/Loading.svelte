<script lang="ts">
  import { t } from '../i18n';
</script>

<p class="host soft" aria-busy="true">{t('One moment…')}</p>

<style>
  /* A quick answer never shows it. */
  p {
    padding: var(--space-6) 0;
    text-align: center;
    animation: fade-in 300ms 400ms backwards;
  }
</style>
