<!-- @component One member, for the owner: their words to practise, their card and their name. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { practiceWords } from '$lib/api/groups';
  import { t, tc } from '$lib/i18n';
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
    title={t('A new card for {name}?', { name: member.name })}
    action={tc('button: replace the card', 'Replace it')}
    onconfirm={replaceCard}
    {onclose}
  >
    <p>{t('The old card stops working, and whoever used it is logged out. The marks stay.')}</p>
  </Confirm>
{:else if asking === 'remove'}
  <Confirm
    title={t('Remove {name}?', { name: member.name })}
    action={tc('button: remove one person', 'Remove them')}
    onconfirm={() => change({ removed: true })}
    {onclose}
  >
    <p>
      {t('They leave every list of this group. Their marks are kept, in case you bring them back.')}
    </p>
  </Confirm>
{:else}
  <Dialog title={member.name} {onclose}>
    <button class="button" onclick={onclose}>{tc('button: close a dialog', 'Close')}</button>
    {#if member.removed}
      <Form
        action={tc('button: put one person on the list again', 'Bring them back')}
        onsubmit={() => change({ removed: false })}
      >
        <p>{t('Their marks come back too, and any card that they had works again.')}</p>
      </Form>
    {:else}
      {#if group.kind === 'class'}
        <h3 class="eyebrow">{t('Words to practise')}</h3>
        <Loader load={() => practiceWords(group.id, id)}>
          {#snippet children({ items })}
            {#if items.length}<PracticeWords words={items} />{:else}<p>
                {tc('no words to practise', 'None.')}
              </p>{/if}
          {/snippet}
        </Loader>
      {/if}
      <div class="row fill gap-2">
        {#if member.code}
          <a class="button" href={links.cards(group.id, [id])}>{t('See their card')}</a>
          <button class="button" onclick={() => (asking = 'card')}>
            {t('Replace a lost card')}
          </button>
        {/if}
        {#if id !== group.member}
          <button class="button destructive" onclick={() => (asking = 'remove')}>
            {tc('button: take a person off the list', 'Remove')}
          </button>
        {/if}
      </div>
      <Form action={tc('button', 'Rename')} variant="plain" onsubmit={() => change({ name })}>
        <TextField
          label={tc('of a person', 'Name')}
          name="name"
          maxlength={80}
          required
          bind:value={name}
        />
      </Form>
    {/if}
  </Dialog>
{/if}
