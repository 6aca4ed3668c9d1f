<!-- @component A pasted list, with what the server's phrase reader makes of it. -->
<script lang="ts">
  import { api, hasCode, type Schemas } from '../../../api/client';
  import { withRetry } from '../../../api/retry.svelte';
  import { asUser } from '../../../api/user.svelte';
  import ErrorMessage from '../../../ui/ErrorMessage.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { capitalise, count } from '../../../ui/words';
  import Chips from './Chips.svelte';
  import { MAX_ROUNDS, maxRounds } from './draft';
  import { fieldError } from './fieldError';
  import SignUpFirst from './SignUpFirst.svelte';

  let { pasted = $bindable(), rounds = $bindable() }: { pasted: string; rounds: number } = $props();

  const TYPING_PAUSE_MS = 500;
  const SKIPPED_SHOWN = 20;

  let reading = $state.raw<Schemas['PhraseList'] & { text: string }>();
  let error = $state.raw<unknown>();
  let timer: ReturnType<typeof setTimeout>;
  const lines = $derived(reading?.text.split('\n') ?? []);

  function show(latest?: typeof reading, failure?: unknown) {
    [reading, error, rounds] = [latest, failure, latest?.phrases.length ?? 0];
  }

  async function read(text: string) {
    const list = await asUser(() =>
      withRetry((attempt) => api.POST('/api/v1/phrases/read', { body: { text }, ...attempt })),
    ).catch((failure) => {
      // The reader asks for a choice of column, which only an upload offers.
      if (hasCode(failure, 'unreadable_pack') && failure.problem?.errors)
        throw 'More than one of those columns could hold the words. Paste only the one to play.';
      throw failure;
    });
    if (text === pasted) show({ ...list, text });
    return list;
  }

  $effect(() => {
    const text = pasted;
    if (!text.trim()) return show();
    const preview = () =>
      read(text).catch((failure) => text === pasted && show(undefined, failure));
    timer = setTimeout(preview, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  /** The phrases to set. No line is left out before the author has been shown that it will be. */
  export async function phrases() {
    clearTimeout(timer);
    const seen = reading?.text === pasted ? reading : undefined;
    error = undefined;
    const { phrases, skipped, warnings } = seen ?? (await read(pasted));
    if (phrases.length > maxRounds())
      throw fieldError(
        'secrets',
        `You may set ${maxRounds()} rounds, and this list has ${phrases.length}.`,
      );
    if (!seen && skipped.length + warnings.length)
      throw fieldError('secrets', 'Look over how I read the list. If it is right, press again.');
    return phrases;
  }
</script>

<label class="field">
  Your words
  <textarea
    name="secrets"
    rows="6"
    autocorrect="off"
    autocapitalize="off"
    placeholder="One word or phrase on each line, or paste from a spreadsheet"
    required
    bind:value={pasted}></textarea>
  <small>Each is a round of Wheel of Fortune, in this order.</small>
</label>
<ErrorMessage {error} />
{#if reading}
  {const { phrases, skipped, warnings } = $derived(reading)}
  <Chips
    label={capitalise(count(phrases.length, 'round'))}
    items={phrases.map(({ text }) => text)}
  />
  {#each warnings as warning, index (index)}<Warning>{warning}</Warning>{/each}
  {#if skipped.length}
    <Warning>
      <b>Skipped: {count(skipped.length, 'line')}</b>
      {#each skipped.slice(0, SKIPPED_SHOWN) as { line, reason }, index (index)}
        <span>Line {line}, “<bdi>{lines[line - 1]?.trim().slice(0, 40)}</bdi>”: {reason}</span>
      {/each}
      {#if skipped.length > SKIPPED_SHOWN}<span>
          And {skipped.length - SKIPPED_SHOWN} more.
        </span>{/if}
    </Warning>
  {/if}
  {#if phrases.length > maxRounds() && maxRounds() < MAX_ROUNDS}
    <SignUpFirst why="More than {maxRounds()} rounds need an account." />
  {/if}
{/if}

<style>
  span {
    display: block;
  }
</style>
