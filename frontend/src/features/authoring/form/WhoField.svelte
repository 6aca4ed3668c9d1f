<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import type { List } from '$features/lists/list.svelte';
  import { hasAccount, type Audience } from './audience';
  import NamesField from './NamesField.svelte';
  import SignUpFirst from './SignUpFirst.svelte';

  interface Props {
    who: Audience['who'];
    names: List;
    title: string;
  }
  let { who = $bindable(), names, title }: Props = $props();
</script>

<Choice
  label="Who may play"
  options={[
    { value: 'anybody', text: 'Anybody with the code' },
    { value: 'roster', text: 'A class list' },
  ]}
  bind:value={who}
/>
{#if who === 'roster' && hasAccount()}
  <NamesField list={names} {title} />
{:else if who === 'roster'}
  <SignUpFirst why="A class list needs an account, so that the marks are still yours next week." />
{/if}
