<!-- @component A guest's way on to another device, with no signup. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { sharedAddress } from '$lib/api/server.svelte';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import Form from '$lib/ui/Form.svelte';
  import { timeOf } from '$lib/ui/dates';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Section from '$lib/ui/Section.svelte';

  let made = $state.raw<Schemas['DeviceCode']>();

  const make = async () => (made = await api.post('/auth/device-code', { retry: true }));
</script>

<Section title={t('Carry on somewhere else')}>
  <p>{t('Play as the same guest on another device, or in the app on your home screen.')}</p>
  {#if made}
    <div class="code stack gap-2">
      <QrCode text={sharedAddress.origin + links.join(made.code)} />
      <code dir="ltr" translate="no">{made.code.match(/.{4}/g)!.join('-')}</code>
    </div>
    <p>
      {t(
        'Scan it there, or type it under “Have a code?”. It works once, until {time}. Whoever uses it becomes you, so show nobody else.',
        { time: timeOf(made.expires_at) },
      )}
    </p>
    <LocalAddressWarning />
  {/if}
  <Form action={made ? t('Make a new code') : t('Show a code')} variant="plain" onsubmit={make} />
</Section>

<style>
  .code {
    width: min(100%, 14rem);
    margin-inline: auto;
    text-align: center;
  }

  code {
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
