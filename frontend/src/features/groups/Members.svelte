<!-- @component Everybody in a group, for its owner to add to and to open. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import Section from '$lib/ui/Section.svelte';
  import AddNames from './AddNames.svelte';
  import type { GroupState } from './group.svelte';

  const { view, onmember }: { view: GroupState; onmember: (member: string) => void } = $props();
  const removed = $derived(view.members.filter(({ removed }) => removed));
  const isClass = $derived(view.group.kind === 'class');
</script>

{#snippet names(label: string, members: { member: string; name: string }[])}
  <ul class="row gap-2" aria-label={label}>
    {#each members as { member, name } (member)}
      <li>
        <button class="button small" onclick={() => onmember(member)}><bdi>{name}</bdi></button>
      </li>
    {/each}
  </ul>
{/snippet}

<Section title={isClass ? t('Pupils') : t('Members')}>
  {@render names(t('On the list'), view.marks)}
  <p class="muted">
    {isClass
      ? t('Tap a name for their words to practise or a new card, or to rename or remove them.')
      : t(
          'Tap a name to rename or remove them. Somebody without a device gets a card, which works on anybody’s.',
        )}
  </p>
  {#if removed.length}
    <details>
      <summary>{tc('heading: people taken off the list', 'Removed')}</summary>
      {@render names(tc('heading: people taken off the list', 'Removed'), removed)}
    </details>
  {/if}
  <div>
    <AddNames
      id={view.group.id}
      label={isClass ? t('Add pupils, or paste the list again') : t('Add a name')}
      onchange={() => view.reload()}
    />
  </div>
</Section>
