<script lang="ts">
  import { t } from '$lib/i18n';
  import type { User } from '$lib/identity/current.svelte';
  import { logOut } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import { dayOf } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { Task } from '$lib/ui/task.svelte';

  const { user }: { user: User } = $props();
  const date = $derived(dayOf(user.created_at));
  const loggingOut = new Task();

  async function leave() {
    await logOut();
    navigate(links.logIn());
  }
</script>

<div class="panel stack">
  <div class="row fill">
    <div class="identity">
      <span class="piece" aria-hidden="true">{[...user.username][0]}</span>
      <div>
        <h2>{user.username}</h2>
        <p class="muted">
          {user.bot ? t('A bot, here since {date}', { date }) : t('Here since {date}', { date })}
        </p>
      </div>
    </div>
    <div class="row fill">
      <a class="button" href={links.player(user.username)}>{t('Public scores')}</a>
      <button class="button" onclick={() => loggingOut.run(leave)}>{t('Log out')}</button>
    </div>
  </div>
  <ErrorMessage error={loggingOut.error} />
</div>

<style>
  .row {
    row-gap: var(--space-4);
  }

  .identity {
    display: grid;
    flex: 99 1 16rem;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }

  .piece {
    min-width: 3.25rem;
    font-size: 2.25rem;
    line-height: 4rem;
    text-transform: uppercase;
    rotate: -4deg;
  }
</style>
