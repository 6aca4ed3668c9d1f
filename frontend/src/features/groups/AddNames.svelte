<!-- @component Adds the new names of a list. Of a whole list, it also says who is no longer on it. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { list, t, tc } from '$lib/i18n';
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

  const { id, label, onchange }: { id: string; label: string; onchange?: () => unknown } = $props();

  let roster = $state<List>();
  let result = $state.raw<Schemas['AddedMembers']>();
  let settled = $state<string[]>([]);
  const changing = new Task();

  const cardsOf = (members: Member[]) =>
    links.cards(
      id,
      members.map(({ member }) => member),
    );

  function close() {
    [roster, result, settled] = [undefined, undefined, []];
  }

  async function add(entered: List) {
    const answer = await sendNames(entered, (names) =>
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
            <span class="muted" role="status">
              {each.removed
                ? tc('a pupil is on the list again', 'Brought back')
                : tc('a pupil was taken off the list', 'Removed')}
            </span>
          {:else}
            <button class="button small" onclick={() => changing.run(() => toggle(each))}>
              {each.removed
                ? tc('button: put a pupil on the list again', 'Bring back')
                : tc('button: take a person off the list', 'Remove')}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<button class="button" onclick={() => (roster = new List('names'))}>{label}</button>
{#if result}
  {const { added, already, removed, missing } = $derived(result)}
  <Dialog title={t('The list, compared')} onclose={close}>
    {#if added.length}
      <p>{t('New: {names}.', { names: list(added.map(({ name }) => name)) })}</p>
      <a class="button primary" href={cardsOf(added)} onclick={close}>{t('Print their cards')}</a>
    {:else}
      <p>{t('Nobody is new. For a second pupil of the same name, add an initial.')}</p>
    {/if}
    <p class="muted">
      {already.length > 5
        ? t('Here already: {n}.', { n: already.length })
        : t('Here already: {names}.', { names: list(already) })}
    </p>
    {@render toSettle(t('On this list, but removed'), removed)}
    {#if already.length >= missing.length}{@render toSettle(
        t('No longer on the list'),
        missing,
      )}{/if}
    <ErrorMessage error={changing.error} />
    <button class="button" onclick={close}>{tc('button: close a dialog', 'Done')}</button>
  </Dialog>
{:else if roster}
  {const names = $derived(roster)}
  <Dialog title={t('Add names')} onclose={close}>
    <p>{t('Nobody who is here already is added again.')}</p>
    <Form action={tc('button: add the names', 'Add them')} onsubmit={() => add(names)}>
      <NamesField list={names} />
    </Form>
    <button class="button quiet" onclick={close}>{t('Cancel')}</button>
  </Dialog>
{/if}
