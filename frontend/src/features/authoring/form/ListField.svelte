<!-- @component The author's own words, one for each round. -->
<script lang="ts" module>
  import { plural, sentences, t } from '$lib/i18n';
  import { fieldError } from '$lib/ui/fieldErrors';
  import type { List } from '$features/lists/list.svelte';
  import { MAX_ROUNDS, maxRounds } from './draft';

  /** Homework is for spelling, so accents count unless its author says otherwise. */
  const lettersOf = ({ preview }: List) => ({ extra_keys: '', accents_count: !!preview?.accented });

  export async function secretsOf(list: List) {
    const { size, played } = await list.confirmed('secrets');
    if (size > maxRounds())
      throw fieldError(
        'secrets',
        sentences(
          plural('You may set {n} round.', 'You may set {n} rounds.', maxRounds()),
          plural('This list has {n} round.', 'This list has {n} rounds.', size),
        ),
      );
    const secrets = played.map(({ text, category, clue }) => ({ text, category, clue }));
    return { secrets, ...list.letters(lettersOf(list)) };
  }
</script>

<script lang="ts">
  import Letters from '$features/lists/Letters.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import SignUpFirst from './SignUpFirst.svelte';

  const { list }: { list: List } = $props();
</script>

<ListStep
  {list}
  label={t('Your words')}
  name="secrets"
  noun="round"
  note={t('Each is a round of Wheel of Fortune, in this order.')}
>
  <Letters {list} otherwise={lettersOf(list)} />
</ListStep>
{#if (list.preview?.size ?? 0) > maxRounds() && maxRounds() < MAX_ROUNDS}
  <SignUpFirst
    why={plural(
      'More than {n} round needs an account.',
      'More than {n} rounds need an account.',
      maxRounds(),
    )}
  />
{/if}
