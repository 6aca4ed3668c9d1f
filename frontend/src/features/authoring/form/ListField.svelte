<!-- @component A pasted list, with what the server's phrase reader makes of it. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { hasCode } from '$lib/api/errors';
  import { asUser } from '$lib/identity/user';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { fieldError } from '$lib/ui/fieldErrors';
  import Warning from '$lib/ui/Warning.svelte';
  import ColumnFields from '$features/packs/ColumnFields.svelte';
  import LeftOut from '$features/packs/LeftOut.svelte';
  import { LIST_PLACEHOLDER, type Columns } from '$features/packs/packs';
  import { MAX_ROUNDS, maxRounds } from './draft';
  import ReadBack from './ReadBack.svelte';
  import SignUpFirst from './SignUpFirst.svelte';

  interface Props {
    pasted: string;
    columns: Columns;
    splitsClues: boolean;
    rounds: number;
  }
  let {
    pasted = $bindable(),
    columns = $bindable(),
    splitsClues = $bindable(),
    rounds = $bindable(),
  }: Props = $props();

  const TYPING_PAUSE_MS = 500;

  type Request = Schemas['PastedList'];
  const request: Request = $derived({ text: pasted, ...columns });

  let reading = $state.raw<Schemas['PhraseList'] & { body: Request }>();
  let error = $state.raw<unknown>();
  let offerColumns = $state(Object.values(columns).some(Boolean));

  let timer: ReturnType<typeof setTimeout>;

  // The reader takes these for clues only if most lines have one. Of a few, the author is asked.
  type Phrase = Schemas['PackPhrase'];
  const partsOf = ({ text, clue }: Phrase) =>
    clue ? null : /^(.+?)(?: [-–—=]|:) (.+)$/.exec(text);

  function asPlayed(phrase: Phrase): Phrase {
    const parts = splitsClues && partsOf(phrase);
    return parts ? { ...phrase, text: parts[1]!, clue: parts[2]! } : phrase;
  }

  function show(latest?: typeof reading, failure?: unknown) {
    [reading, error, rounds] = [latest, failure, latest?.phrases.length ?? 0];
    if (latest?.left_out.columns.length) offerColumns = true;
  }

  async function read(body: Request) {
    const list = await asUser(() => api.post('/phrases/read', { body, retry: true })).catch(
      (failure) => {
        if (hasCode(failure, 'unreadable_pack') && failure.problem?.errors) offerColumns = true;
        throw failure;
      },
    );
    if (body === request) show({ ...list, body });
    return list;
  }

  $effect(() => {
    const body = request;
    if (!body.text.trim()) return show();
    const preview = () =>
      read(body).catch((failure) => body === request && show(undefined, failure));
    timer = setTimeout(preview, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  /** The phrases to set. Nothing is left out before the author has been shown that it will be. */
  export async function phrases() {
    clearTimeout(timer);
    const seen = reading?.body === request ? reading : undefined;
    error = undefined;
    const { phrases, warnings, left_out } = seen ?? (await read(request));
    if (phrases.length > maxRounds())
      throw fieldError(
        'secrets',
        `You may set ${maxRounds()} rounds, and this list has ${phrases.length}.`,
      );
    const remarks = warnings.length + left_out.lines.length + left_out.columns.length;
    if (!seen && (remarks || phrases.some(partsOf)))
      throw fieldError('secrets', 'Look over how I read the list. If it is right, press again.');
    return phrases.map(asPlayed);
  }
</script>

<label class="field">
  Your words
  <textarea
    name="secrets"
    rows="6"
    autocorrect="off"
    autocapitalize="off"
    placeholder={LIST_PLACEHOLDER}
    required
    bind:value={pasted}></textarea>
  <small>
    Each is a round of Wheel of Fortune, in this order. Check the spelling: once set, the words
    cannot be changed.
  </small>
</label>
<ErrorMessage {error} />
{#if offerColumns}<ColumnFields bind:columns />{/if}
{#if reading}
  {const { warnings, left_out } = $derived(reading)}
  {const phrases = $derived(reading.phrases.map(asPlayed))}
  {const doubtful = $derived(reading.phrases.map(partsOf).find(Boolean))}
  <ReadBack noun="round" items={phrases} />
  {#if doubtful}
    {#if !splitsClues}
      <Warning>Players will have to guess the whole of “<bdi>{doubtful[0]}</bdi>”.</Warning>
    {/if}
    <Checkbox
      label="Such lines end in a clue"
      note="Players guess “{doubtful[1]}”, and are shown the rest."
      bind:checked={splitsClues}
    />
  {/if}
  {#each warnings as warning, index (index)}<Warning>{warning}</Warning>{/each}
  {#if left_out.lines.length + left_out.columns.length}
    <details open>
      <summary>Left out</summary>
      <LeftOut leftOut={left_out} />
    </details>
  {/if}
  {#if phrases.length > maxRounds() && maxRounds() < MAX_ROUNDS}
    <SignUpFirst why="More than {maxRounds()} rounds need an account." />
  {/if}
{/if}
