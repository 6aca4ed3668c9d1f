<!-- @component Says, under the header, that the user has changed or why there is none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { lastUser } from '$lib/identity/user';
  import Warning from '$lib/ui/Warning.svelte';
  import { describeInterruption } from './interruptions';

  function describeChange() {
    const { user } = current;
    if (!user && !lastUser.get())
      return t('Another tab has handed this device on to the next player.');
    if (!user)
      return t('The house no longer knows the guest who played here, so you start afresh.');
    return user.guest
      ? t(
          'Another tab has changed who is playing: you are now a guest. This tab has done nothing in their name.',
        )
      : t(
          'Another tab has changed who is playing: you are now {name}. This tab has done nothing in their name.',
          { name: user.username },
        );
  }

  // Worked out once for each change, since a new guest may follow it at once.
  const change = $derived((void current.changes, untrack(describeChange)));
</script>

{#if current.interruption}
  <div class="inline gap-2 middle" role="alert">
    <Warning>{describeInterruption(current.interruption).title}.</Warning>
  </div>
{:else if current.changedElsewhere}
  <div class="inline gap-2 middle" role="alert">
    <Warning>{change}</Warning>
    <button class="button small" onclick={() => (current.changedElsewhere = false)}>
      {tc('button: dismiss a notice', 'OK')}
    </button>
  </div>
{/if}

<style>
  div {
    padding: 0 var(--space-3) var(--space-2);
  }

  button {
    flex: none;
  }
</style>
