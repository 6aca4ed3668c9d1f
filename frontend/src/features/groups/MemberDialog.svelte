<!-- @component One member, for the owner: their words to practise, their card and their name. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { practiceWords } from '$lib/api/groups';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { changeMember, type GroupState } from './group.svelte';
  import PracticeWords from './PracticeWords.svelte';

  const { view, id, onclose }: { view: GroupState; id: string; onclose: () => void } = $props();
  const { group } = $derived(view);
  const member = $derived(view.members.find(({ member }) => member === id)!);

  let name = $derived(member.name);
  let asking = $state<'card' | 'remove'>();

  async function change(body: Schemas['MemberChange']) {
    await changeMember(group.id, id, body);
    await view.reload();
    onclose();
  }

  async function replaceCard() {
    await api.post('/groups/{id}/members/{member}/code', { path: { id: group.id, member: id } });
    navigate(links.cards(group.id, [id]));
  }
</script>

{#if asking === 'card'}
  <Confirm
    title="A new card for {member.name}?"
    action="Replace it"
    onconfirm={replaceCard}
    {onclose}
  >
    <p>The old card stops working, and whoever used it is logged out. The marks stay.</p>
  </Confirm>
{:else if asking === 'remove'}
  <Confirm
    title="Remove {member.name}?"
    action="Remove them"
    onconfirm={() => change({ removed: true })}
    {onclose}
  >
    <p>They leave every list of this group. Their marks are kept, in case you bring them back.</p>
  </Confirm>
{:else}
  <Dialog title={member.name} {onclose}>
    <button class="button" onclick={onclose}>Close</button>
    {#if member.removed}
      <Form action="Bring them back" onsubmit={() => change({ removed: false })}>
        <p>Their marks come back too, and any card that they had works again.</p>
      </Form>
    {:else}
      {#if group.kind === 'class'}
        <h3 class="eyebrow">Words to practise</h3>
        <Loader load={() => practiceWords(group.id, id)}>
          {#snippet children({ items })}
            {#if items.length}<PracticeWords words={items} />{:else}<p>None.</p>{/if}
          {/snippet}
        </Loader>
      {/if}
      <div class="row fill gap-2">
        {#if member.code}
          <a class="button" href={links.cards(group.id, [id])}>See their card</a>
          <button class="button" onclick={() => (asking = 'card')}>Replace a lost card</button>
        {/if}
        {#if id !== group.member}
          <button class="button destructive" onclick={() => (asking = 'remove')}>Remove</button>
        {/if}
      </div>
      <Form action="Rename" variant="plain" onsubmit={() => change({ name })}>
        <TextField label="Name" name="name" maxlength={80} required bind:value={name} />
      </Form>
    {/if}
  </Dialog>
{/if}
