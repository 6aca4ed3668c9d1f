<!-- @component A lobby: how to get in, and beside that who has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import LocalAddressWarning from '$lib/ui/LocalAddressWarning.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import JoinSteps from '$features/challenges/JoinSteps.svelte';
  import { joinLink } from './joinLink';

  interface Props {
    /** Null for a class, whose pupils have their own. */
    code: string | null;
    locked?: boolean;
    children: Snippet;
  }
  const { code, locked = false, children }: Props = $props();
</script>

<div class="lobby">
  <section class="door" aria-label={t('How to join')}>
    <div class="steps"><JoinSteps {code} /></div>
    <div class="qr"><div><QrCode text={joinLink(code)} /></div></div>
    <div class="notes stack gap-2">
      {#if locked}<Warning>{t('The door is locked: nobody new can join.')}</Warning>{/if}
      <LocalAddressWarning />
    </div>
  </section>
  {@render children()}
</div>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .door {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.5rem;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius-large);
    background: var(--card);
  }

  /* Side by side, the address would break in the middle. */
  @media (max-width: 23rem) {
    .door {
      grid-template-columns: minmax(0, 1fr);
    }

    .qr {
      width: 8.5rem;
      margin-inline: auto;
    }
  }

  .notes {
    grid-column: 1 / -1;
  }

  .notes:not(:has(*)) {
    display: none;
  }

  :global(.big) {
    .lobby {
      grid-template: minmax(0, 1fr) / 27rem minmax(0, 1fr);
      gap: 2rem;
    }

    .door {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: 0.9rem;
      padding: 1rem 1.5rem 1.25rem;
    }

    .steps :global(p:not(.code)) {
      font-size: 1.3rem;
    }

    .steps :global(b) {
      font-size: 1.95rem;
      line-height: 1.2;
    }

    .qr {
      container-type: size;
      height: 100%;
    }

    .qr div {
      width: 100cqmin;
      margin-inline: auto;
    }
  }
</style>
