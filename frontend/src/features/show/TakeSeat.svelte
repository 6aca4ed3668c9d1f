<!-- @component The lobby on a player's phone. -->
<script lang="ts">
  import type { Group } from '$lib/api/groups';
  import { sentences, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { setQuery } from '$lib/router.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Form from '$lib/ui/Form.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import Frame from '$features/room/Frame.svelte';
  import { suggestedName } from '$features/room/names';
  import type { ShowFeed } from './show.svelte';
  import WheelFace from './WheelFace.svelte';

  const { feed, group }: { feed: ShowFeed; group?: Group } = $props();
  const { show } = $derived(feed);
  const own = $derived(show.seats.find(({ mine }) => mine));
  const isOutsider = $derived(show.group && !group?.member);
  const isPupil = $derived(group?.kind === 'class');
  const teams = $derived(show.seats.filter((seat) => seat.team && !seat.mine));

  let name = $state(suggestedName());
  const joining = new Task();
</script>

<Frame title={t('The show')} note={group?.name} heading={own ? own.name : t('Take a seat')}>
  {#snippet above()}<span class="logo"><WheelFace wedges={show.wheel} /></span>{/snippet}
  {#if own}
    <p class="host" role="status">
      {sentences(
        t('You have your seat.'),
        t('Spin for a letter, and solve the phrase to keep the money.'),
      )}
    </p>
  {:else if isOutsider}
    <p class="host">
      {t('This show is for a group. Join it with its code, or with your own card.')}
    </p>
    <a class="button primary" href={links.join()}>{t('I have a code')}</a>
  {:else if isPupil}
    <p class="host">{t('Your teacher will draw the teams.')}</p>
  {:else}
    <!-- A member sits under their name in the group, whatever is sent. -->
    <Form
      action={t('Take a seat')}
      variant="primary large"
      onsubmit={() => feed.takeSeat({ name: group ? group.member! : name.trim() })}
    >
      {#if !group}
        <TextField
          label={t('What is your name?')}
          name="name"
          class="large"
          required
          focused
          maxlength={24}
          pattern=".*\S.*"
          autocapitalize="words"
          bind:value={name}
        />
      {/if}
    </Form>
  {/if}
  {#if teams.length && !isOutsider && !(isPupil && own)}
    <div class="row middle gap-2" role="group" aria-labelledby="teams">
      <p id="teams" class="muted">{t('Or join one of these, as a team:')}</p>
      {#each teams as { id, name } (id)}
        <button class="button small" onclick={() => joining.run(() => feed.takeSeat({ name }))}>
          <bdi>{name}</bdi>
        </button>
      {/each}
    </div>
    <ErrorMessage error={joining.error} />
  {/if}
  {#if !own}
    <button class="button quiet small" onclick={() => setQuery('watch', '1')}>
      {t('Only watch')}
    </button>
  {/if}
</Frame>

<style>
  .logo {
    width: min(11rem, 22dvh);
    margin-inline: auto;
  }

  #teams {
    width: 100%;
  }
</style>
