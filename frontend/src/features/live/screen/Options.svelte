<!-- @component What a host needs less often: the link, the lock, removing somebody, and stopping. -->
<script lang="ts">
  import { changeChallenge, closeChallenge } from '$lib/api/challenges';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Copyable from '$lib/ui/Copyable.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import type { ChallengeFeed } from '$features/challenges/feed.svelte';
  import { inOrderOfArrival, type Player } from '../rounds';
  import { joinLink } from '$features/room/joinLink';
  import RemovePlayer from './RemovePlayer.svelte';
  import { isBig } from '$features/room/size';

  const { feed, players }: { feed: ChallengeFeed; players: Player[] } = $props();
  const { challenge } = $derived(feed);

  let dialog = $state<'options' | 'end'>();
  let removing = $state.raw<Player>();
  const locking = new Task();

  const onclose = () => (dialog = undefined);
  const toggleLock = async () =>
    feed.accept(await changeChallenge(challenge.id, { locked: !challenge.locked }));

  function remove(id: string) {
    removing = players.find(({ player }) => player === id);
    onclose();
  }
</script>

<button class="button" aria-label={t('Options')} onclick={() => (dialog = 'options')}>
  <Icon name="more" />
</button>

{#if dialog === 'options'}
  <Dialog title={t('Options')} {onclose}>
    <button class="button" onclick={onclose}>{t('Back to the game')}</button>
    <div class="qr"><QrCode text={joinLink(challenge.code)} /></div>
    <Copyable label={t('The link to join')} text={joinLink(challenge.code)} />
    {#if !isBig.current && !challenge.private}
      <p class="muted">{t('For a big screen, open it on a television and choose “Only watch”.')}</p>
    {/if}
    {#if players.length}
      <select
        aria-label={t('Remove or rename a player')}
        onchange={(event) => remove(event.currentTarget.value)}
      >
        <option value="">{t('Remove or rename a player…')}</option>
        {#each inOrderOfArrival(players) as { player, name } (player)}
          <option value={player}>{name}</option>
        {/each}
      </select>
    {/if}
    <div class="row fill gap-2">
      {#if !challenge.group}
        <button class="button small" onclick={() => locking.run(toggleLock)}>
          <Icon name="lock" />{challenge.locked ? t('Unlock the door') : t('Lock the door')}
        </button>
      {/if}
      <a class="button small" href={links.manage(challenge.id)}>
        {tc('noun: a game’s results in full', 'Report')}
      </a>
      <button class="button small" onclick={() => (dialog = 'end')}>{t('End the game')}</button>
    </div>
    <ErrorMessage error={locking.error} />
  </Dialog>
{:else if dialog === 'end'}
  <Confirm
    title={t('End the game now?')}
    action={tc('button: end the game', 'End it')}
    onconfirm={async () => feed.accept(await closeChallenge(challenge.id))}
    {onclose}
  >
    <p>{t('The points so far decide the podium.')}</p>
  </Confirm>
{/if}
{#if removing}
  <RemovePlayer {challenge} player={removing} onclose={() => (removing = undefined)} />
{/if}

<style>
  .qr {
    width: 9rem;
    margin-inline: auto;
  }
</style>
