<!-- @component Adds the new names of a list. Of a whole list, it also says who is no longer on it. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Form from '$lib/ui/Form.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { List } from '$features/lists/list.svelte';
  import { changeMember, type Member } from './group.svelte';
  import { sendNames } from './names';
  import NamesField from './NamesField.svelte';
  import { listOf } from './wording';

  const { id, label, onchange }: { id: string; label: string; onchange?: () => unknown } = $props();

  let list = $state<List>();
  let result = $state.raw<Schemas['AddedMembers']>();
  let settled = $state<string[]>([]);
  const changing = new Task();

  const cardsOf = (members: Member[]) =>
    links.cards(
      id,
      members.map(({ member }) => member),
    );

  function close() {
    [list, result, settled] = [undefined, undefined, []];
  }

  async function add(list: List) {
    const answer = await sendNames(list, (names) =>
      api.post('/groups/{id}/members', { path: { id }, body: { names }, form: `names:${id}` }),
    );
    if (answer.already.length) return void ((result = answer), await onchange?.());
    close();
    navigate(cardsOf(answer.added));
  }

  async function toggle({ member, removed }: Member) {
    await changeMember(id, member, { removed: !removed });
    settled.push(member);
    await onchange?.();
  }
</script>

{#snippet toSettle(title: string, members: Member[])}
  {#if members.length}
    <h3 class="eyebrow">{title}</h3>
    <ul class="stack gap-2" aria-label={title}>
      {#each members as each (each.member)}
        <li class="row between">
          <bdi>{each.name}</bdi>
          {#if settled.includes(each.member)}
            <span class="muted" role="status">{each.removed ? 'Brought back' : 'Removed'}</span>
          {:else}
            <button class="button small" onclick={() => changing.run(() => toggle(each))}>
              {each.removed ? 'Bring back' : 'Remove'}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<button class="button" onclick={() => (list = new List('names'))}>{label}</button>
{#if result}
  {const { added, already, removed, missing } = $derived(result)}
  <Dialog title="The list, compared" onclose={close}>
    {#if added.length}
      <p>New: {listOf(added.map(({ name }) => name))}.</p>
      <a class="button primary" href={cardsOf(added)} onclick={close}>Print their cards</a>
    {:else}
      <p>Nobody is new. For a second pupil of the same name, add an initial.</p>
    {/if}
    <p class="muted">Here already: {already.length > 5 ? already.length : listOf(already)}.</p>
    {@render toSettle('On this list, but removed', removed)}
    {#if already.length >= missing.length}{@render toSettle('No longer on the list', missing)}{/if}
    <ErrorMessage error={changing.error} />
    <button class="button" onclick={close}>Done</button>
  </Dialog>
{:else if list}
  {const names = $derived(list)}
  <Dialog title="Add names" onclose={close}>
    <p>Nobody who is here already is added again.</p>
    <Form action="Add them" onsubmit={() => add(names)}><NamesField list={names} /></Form>
    <button class="button quiet" onclick={close}>Cancel</button>
  </Dialog>
{/if}
