<script lang="ts">
  import type { Group } from '$lib/api/groups';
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
    ...(groups.length ? [{ value: 'group' as const, text: 'A group of yours' }] : []),
    { value: 'anybody' as const, text: 'Anybody with the code' },
    { value: 'roster' as const, text: 'A class list' },
  ]);
</script>

<Choice label="Who may play" {options} bind:value={who} />
{#if who === 'group'}
  <label class="field">
    Which
    <select name="group" required bind:value={group}>
      {#each groups as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{:else if who === 'roster' && hasAccount()}
  <p class="muted">
    Will they be back next week? <a href={links.groups()}>Make a class</a>, with one card each for
    the year.
  </p>
  <NamesField list={names} {title} />
{:else if who === 'roster'}
  <SignUpFirst why="A class list needs an account, so that the marks are still yours next week." />
{/if}
