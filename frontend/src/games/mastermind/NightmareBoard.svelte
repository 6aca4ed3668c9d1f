<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import Choice from '$lib/ui/Choice.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import type { GameController } from '../controller.svelte';
  import { persistedDraft } from '../draft.svelte';
  import Guess from './Guess.svelte';
  import Peg from './Peg.svelte';
  import type { MastermindSession } from './pegs';
  import Pin from './Pin.svelte';
  import { emptyRow } from './row';
  import Rows from './Rows.svelte';
  import { sayPeg } from './words';

  const { controller }: { controller: GameController<MastermindSession> } = $props();
  const { board, question, version } = $derived(controller.session);
  const counts = $derived(
    Array.from({ length: board.pegs + 1 }, (_, value) => ({ value, text: `${value}` })),
  );

  // A code is hard to keep in the head. This note of it is never sent before the reveal.
  // svelte-ignore state_referenced_locally
  const note = persistedDraft({ pegs: emptyRow(board.pegs).pegs });
  const secretNote = $derived(note.pegs.map((colour) => colour?.[0]).join(''));

  // Each new question starts from no pins, however the board came to it.
  let exact = $derived((void version, 0));
  let partial = $derived((void version, 0));
  let typingExact = $derived((void version, true));

  function cycleColour(position: number) {
    const next = board.colours.findIndex((colour) => colour === note.pegs[position]) + 1;
    note.pegs[position] = board.colours[next] ?? null;
  }

  function answer() {
    typingExact = true;
    controller.answer({ exact, partial });
  }

  function onkey(key: string) {
    if (key === 'Enter') answer();
    else if (counts.some(({ text }) => text === key)) {
      if (typingExact) exact = Number(key);
      else partial = Number(key);
      typingExact = !typingExact;
    } else return false;
    return true;
  }
</script>

<BoardLayout
  {controller}
  {onkey}
  {secretNote}
  shortcuts={t('Type two digits, in place and misplaced, and press Enter.')}
>
  {#snippet display(over)}<Rows {controller} {over} />{/snippet}
  {#snippet controls()}
    <div class="compare" style:--pegs={board.pegs}>
      <span>{t('My guess')}</span>
      <Guess guess={question ?? []} />
      <span>
        {tc('Mastermind’s secret row of pegs', 'Your code')} <small>{t('Tap to note')}</small>
      </span>
      <div class="note" dir="ltr">
        {#each note.pegs as colour, position (position)}
          <button
            aria-label={t('Note of peg {peg}: {colour}', {
              peg: position + 1,
              colour: sayPeg(colour),
            })}
            onclick={() => cycleColour(position)}
          >
            <Peg {colour} />
          </button>
        {/each}
      </div>
    </div>
    <div class="counts">
      <span aria-hidden="true">
        <Pin kind="exact" />
        {tc('pegs of the right colour, in the right place', 'In place')}
      </span>
      <Choice
        label={tc('pegs of the right colour, in the right place', 'In place')}
        options={counts}
        bind:value={exact}
      />
      <span aria-hidden="true">
        <Pin kind="partial" />
        {tc('pegs of the right colour, in the wrong place', 'Misplaced')}
      </span>
      <Choice
        label={tc('pegs of the right colour, in the wrong place', 'Misplaced')}
        options={counts}
        bind:value={partial}
      />
    </div>
    <button class="button primary" aria-disabled={controller.recent.has('answer')} onclick={answer}>
      {tc('button: give the answer', 'Answer')}
    </button>
  {/snippet}
</BoardLayout>

<style>
  .compare,
  .counts {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-1) 0.375rem;
    font-size: min(0.75rem, 3.4vw);
    font-weight: 650;
    line-height: 1.1;
  }

  .compare {
    --peg: clamp(1.5rem, 12rem / var(--pegs), 2rem);
    --peg-gap: 3px;
    grid-template-columns: 1fr auto;
    padding: 0.375rem var(--space-2);
    border-radius: var(--radius);
    background: var(--card);
  }

  small {
    display: block;
    font-size: 0.92em;
  }

  .note {
    display: flex;
    gap: var(--peg-gap);
  }

  .note button {
    border-radius: 50%;
  }
</style>
