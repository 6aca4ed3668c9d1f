<!-- @component A television's way to the big screen. It enters nobody, so no lock keeps it out. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { t } from '$lib/i18n';
  import { isBig } from '$features/room/size';

  const { challenge }: { challenge: Challenge } = $props();
</script>

{#if isBig.current && !challenge.private}
  <a href="?watch">{t('Only watch, as a big screen')}</a>
{/if}
