<!-- @component In place of the rest of a game whose secret was a mistake, which nobody should learn. -->
<script lang="ts">
  import { startNextRound } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import Form from '$lib/ui/Form.svelte';

  const { challenge }: { challenge: string } = $props();
</script>

<p class="host centred" role="alert">
  {t('This secret had a mistake in it, and has been put right. You have a fresh go.')}
</p>
<Form action={t('Start it afresh')} onsubmit={() => startNextRound(challenge, { replace: true })} />
