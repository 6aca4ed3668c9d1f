<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { plural, t, tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import Peg from './Peg.svelte';
  import { initialsOf, readPegs, type Colour } from './pegs';
  import { colourName } from './words';

  let { level, secret = $bindable() }: { level: Schemas['LevelInfo']; secret: string } = $props();
  const { pegs, colours } = $derived(level.board as Schemas['MastermindBoard']);

  const code = $derived(readPegs(secret, colours));

  const add = (colour: Colour) => (secret = initialsOf([...code, colour].slice(0, pegs)));
  const erase = () => (secret = initialsOf(code.slice(0, -1)));
</script>

<div class="picker stack gap-3" dir="ltr">
  <div class="code">
    {#each { length: pegs }, index}<Peg colour={code[index] ?? null} />{/each}
  </div>
  <div role="group" aria-label={t('Colours')}>
    {#each colours as colour (colour)}
      <button
        class="centre"
        type="button"
        aria-label={colourName(colour)}
        onclick={() => add(colour)}
      >
        <Peg {colour} />
      </button>
    {/each}
    <button
      class="centre"
      type="button"
      aria-label={tc('button: backspace', 'Erase')}
      onclick={erase}
    >
      <Icon name="erase" />
    </button>
  </div>
</div>
<TextField
  label={tc('Mastermind’s secret row of pegs', 'Your code')}
  note={plural(
    'Tap {count} colour, or type its letter.',
    'Tap {count} colours, or type their letters.',
    pegs,
  )}
  name="secret"
  autocapitalize="off"
  required
  bind:value={secret}
/>

<style>
  .picker {
    --peg: min(8.5cqw + 0.25rem, 2.75rem);
    container-type: inline-size;
  }

  .picker div {
    display: flex;
    justify-content: center;
  }

  .code {
    gap: 1.5cqw;
    padding-block: var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  button {
    flex: 1;
    min-height: 2.75rem;
    border-radius: var(--radius);
  }
</style>
