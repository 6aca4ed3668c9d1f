<script lang="ts">
  import { plural, t, tc } from '$lib/i18n';
  import Meter from '$lib/ui/Meter.svelte';
  import type { LoadedGame } from '$games/interface';
  import { hardest, type RoundSummary } from './marks';
  import Secret from './Secret.svelte';

  interface Props {
    rounds: RoundSummary[];
    game: LoadedGame;
    revealed: boolean;
    /** Whether the challenge has more rounds than these. */
    partial: boolean;
  }
  const { rounds, game, revealed, partial }: Props = $props();
  const worst = $derived(hardest(rounds));
  const id = $props.id();
</script>

{#if worst.length}
  <div>
    <h3 class="eyebrow" {id}>
      {partial
        ? t('Hardest of rounds {first} to {last}', {
            first: rounds[0]?.round,
            last: rounds.at(-1)?.round,
          })
        : tc('heading: the rounds most often missed', 'Hardest')}
    </h3>
    <ol class="columns" aria-labelledby={id}>
      {#each worst as { round, secret, finished, solved } (round)}
        <li>
          <span>
            {#if revealed && secret !== null}<Secret {game} value={secret} />{:else}<b>
                {t('Round {round}', { round })}
              </b>{/if}
          </span>
          <span class="muted">
            {plural('{n} of {players} missed it', '{n} of {players} missed it', finished - solved, {
              players: finished,
            })}
          </span>
          <span class="bar"><Meter share={1 - solved / finished} /></span>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  ol {
    gap: var(--space-2) var(--space-5);
    margin-top: var(--space-1);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-2);
  }

  b {
    font: 600 1.05rem/1.2 var(--font-display);
  }

  .bar {
    width: 100%;
    margin-top: 2px;
    --meter: var(--bad);
  }
</style>
