<!-- @component The link to this page, to copy or to scan, with whatever its game lets it preset. -->
<script lang="ts">
  import { sharedAddress } from '$lib/api/server.svelte';
  import { t } from '$lib/i18n';
  import { addQuery } from '$lib/links';
  import FullScreenQrCode from '$lib/ui/FullScreenQrCode.svelte';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import Copyable from '$lib/ui/Copyable.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { linkOptionsOf } from './formParts';

  interface Props {
    game: string;
    title: string;
    /** Where the link leads, if this page's own path does not say it all. */
    path?: string;
    /** False where there is nothing left to preset. */
    presets?: boolean;
  }
  const { game, title, path = location.pathname, presets = true }: Props = $props();
  const LinkOptions = $derived(linkOptionsOf(game));

  let query = $state('');
  const link = $derived(sharedAddress.origin + addQuery(path, query));
</script>

<Section title={t('Invite the others')}>
  <div class="halves">
    <div class="stack">
      <Copyable label={t('Anybody can play this link')} text={link} />
      {#if presets}<LinkOptions bind:query />{/if}
      <LocalAddressWarning />
    </div>
    <div class="code stack gap-3">
      <QrCode text={link} />
      <FullScreenQrCode {title} {link} />
    </div>
  </div>
</Section>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-4) var(--space-6);
  }

  .halves > :first-child {
    flex: 1 1 20rem;
    gap: var(--space-3);
    min-width: 0;
  }

  .code {
    width: 14.5rem;
  }
</style>
