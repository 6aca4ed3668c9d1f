<script lang="ts">
  import type { Group } from '$lib/api/groups';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import Choice from '$lib/ui/Choice.svelte';
  import NamesField from '$features/groups/NamesField.svelte';
  import type { List } from '$features/lists/list.svelte';
  import { hasAccount, type Audience } from './audience';
  import SignUpFirst from './SignUpFirst.svelte';

  interface Props {
    who: Audience['who'];
    group: string;
    /** The author's own. */
    groups: Group[];
    names: List;
    title: string;
  }
  let { who = $bindable(), group = $bindable(), groups, names, title }: Props = $props();

  const options = $derived([
    ...(groups.length ? [{ value: 'group' as const, text: t('A group of yours') }] : []),
    { value: 'anybody' as const, text: t('Anybody with the code') },
    { value: 'roster' as const, text: t('A class list') },
  ]);
</script>

<Choice label={t('Who may play')} {options} bind:value={who} />
{#if who === 'group'}
  <label class="field">
    {tc('field: which group', 'Which')}
    <select name="group" required bind:value={group}>
      {#each groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{:else if who === 'roster' && hasAccount()}
  <p class="muted">
    <Rich
      text={rich(
        'Will they be back next week? <link>Make a class</link>, with one card each for the year.',
      )}
    >
      {#snippet link(text)}<a href={links.groups()}>{text}</a>{/snippet}
    </Rich>
  </p>
  <NamesField list={names} {title} />
{:else if who === 'roster'}
  <SignUpFirst
    why={t('A class list needs an account, so that the marks are still yours next week.')}
  />
{/if}
