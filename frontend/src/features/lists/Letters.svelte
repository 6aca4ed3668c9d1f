<!-- @component The two settings that matter once a list holds accents. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import type { Letters, List } from './list.svelte';

  interface Props {
    list: List;
    /** What holds until the author or a pack's download says otherwise. */
    otherwise: Letters;
    /** For a show, in which accents never count. */
    onlyKeys?: boolean;
  }
  const { list, otherwise, onlyKeys }: Props = $props();

  const { letters } = $derived(list.kept);
  const { extra_keys, accents_count } = $derived(list.letters(otherwise));
  const offered = $derived([...new Set((list.preview?.accented ?? '') + extra_keys)]);

  function give(letter: string, hasKey: boolean) {
    letters.extra_keys = extra_keys.replace(letter, '') + (hasKey ? letter : '');
  }
</script>

{#if offered.length}
  {#if !onlyKeys}<Checkbox
      label={t('Accents count')}
      note={t('Whoever types the whole phrase must get them right: nino does not win for niño.')}
      bind:checked={() => accents_count, (checked) => (letters.accents_count = checked)}
    />{/if}
  <div class="row" role="group" aria-label={t('Letters with a key of their own')}>
    <p>
      <b>{t('A key of its own')}</b>
      <span class="muted">{t('Without one, N also uncovers Ñ.')}</span>
    </p>
    {#each offered as letter (letter)}
      <label class="inline gap-1">
        <input
          type="checkbox"
          bind:checked={() => extra_keys.includes(letter), (hasKey) => give(letter, hasKey)}
        />
        <b translate="no">{letter}</b>
      </label>
    {/each}
  </div>
{/if}

<style>
  p {
    width: 100%;
  }
</style>
