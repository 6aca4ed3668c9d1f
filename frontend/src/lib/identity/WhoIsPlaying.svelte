<!-- @component The guests who have played on this device, each a tap from where they left off. -->
<script lang="ts">
  import { locale, t, tc } from '../i18n';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import { Task } from '../ui/task.svelte';
  import { fetchKeptGuests, handOver, type KeptGuest } from './handover';

  interface Props {
    challenge?: string;
    /** Nobody new can enter the challenge, so only its players are offered. */
    onlyEntered?: boolean;
    /** Where a guest goes once picked. Without it they stay here. */
    page?: string;
  }
  const { challenge, onlyEntered = false, page }: Props = $props();
  const id = $props.id();
  const picking = new Task();

  const WHEN = new Intl.DateTimeFormat(locale, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

  async function load() {
    const guests = await fetchKeptGuests(challenge);
    return guests
      .filter(({ entered }) => entered || !onlyEntered)
      .sort((one, other) => +other.entered - +one.entered);
  }

  const noteOn = ({ entered, last_here }: KeptGuest) =>
    entered
      ? tc('button: continue', 'Carry on')
      : t('Last here {when}', { when: WHEN.format(new Date(last_here)) });
</script>

{#await load() then guests}
  {#if guests.length}
    <section class="card stack gap-3" aria-labelledby={id}>
      <h2 {id}>{t('Who is playing?')}</h2>
      <ul class="plain">
        {#each guests as guest (guest.id)}
          <li>
            <button class="button" onclick={() => picking.run(() => handOver({ guest, page }))}>
              <bdi>{guest.name ?? t('A guest')}</bdi>
              <small>{noteOn(guest)}</small>
            </button>
          </li>
        {/each}
      </ul>
      <ErrorMessage error={picking.error} />
    </section>
  {/if}
{:catch error}
  <ErrorMessage {error} />
{/await}

<style>
  section {
    width: 100%;
    text-align: start;
  }

  h2 {
    font-size: 1.3rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }

  button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: var(--space-2);
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
