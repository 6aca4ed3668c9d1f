<!-- @component A choice of the author's packs, the house's, and the one that they came from. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { listPacksWith } from '$lib/api/packs';
  import { number, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Loader from '$lib/ui/Loader.svelte';
  import Warning from '$lib/ui/Warning.svelte';

  interface Props {
    id: string;
    language: string;
    /** The pack that `id` names, once it is known. */
    pack?: Schemas['Pack'];
    onchange: () => void;
  }
  let { id = $bindable(), pack = $bindable(), language, onchange }: Props = $props();

  let gone = $state(false);

  async function load() {
    const packs = await listPacksWith(id, language);
    pack = packs.find((each) => each.id === id);
    if (id && !pack) [gone, id] = [true, ''];
    return packs;
  }

  function choose(chosen?: Schemas['Pack']) {
    [pack, id, gone] = [chosen, chosen?.id ?? '', false];
    onchange();
  }
</script>

<Loader {load}>
  {#snippet children(packs)}
    {#if gone}<Warning>{t('That pack is no longer there. Choose another.')}</Warning>{/if}
    <label class="field">
      {tc('a set of phrases', 'Pack')}
      <select
        name="pack"
        required
        bind:value={() => id, (chosen) => choose(packs.find((each) => each.id === chosen))}
      >
        <option value="" disabled>{tc('choose a pack of phrases', 'Choose one')}</option>
        {#each packs as { id, name, size } (id)}
          <option value={id}>{name} ({number(size)})</option>
        {/each}
      </select>
      <small>
        {t('It is played as Wheel of Fortune.')} <a href={links.packs()}>{t('Upload a pack')}</a>
      </small>
    </label>
  {/snippet}
</Loader>
