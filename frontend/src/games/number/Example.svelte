<script lang="ts">
  import { t } from '$lib/i18n';
  import ExampleStep from '../board/ExampleStep.svelte';
  import Guesses from './Guesses.svelte';
  import Line from './Line.svelte';

  const TURNS = [
    { guess: 50, feedback: { result: 'too_low' } },
    { guess: 75, feedback: { result: 'too_high' } },
    { guess: 68, feedback: { result: 'correct' } },
  ] as const;
</script>

<ExampleStep
  says={t('Say my number is 68. You try 50, which is too low, so half the line goes dark.')}
>
  <Line low={51} high={100} guesses={[50]} />
</ExampleStep>
<ExampleStep
  says={t('75 is too high. You take a hint, which costs no guess and halves what is left.')}
>
  <Line low={63} high={74} guesses={[50, 75]} />
</ExampleStep>
<ExampleStep
  says={t(
    '68, with two guesses to spare. Without hints, even perfect play wins only 31 games in 100. The hard level has no hints, and no line.',
  )}
>
  <Guesses turns={[...TURNS]} tries={5} />
</ExampleStep>
