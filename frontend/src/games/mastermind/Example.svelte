<script lang="ts">
  import { t } from '$lib/i18n';
  import ExampleStep from '../board/ExampleStep.svelte';
  import Guess from './Guess.svelte';
  import Row from './Row.svelte';
</script>

<ExampleStep
  says={t(
    'Say this is my code. Colours may repeat. The harder levels have six pegs of seven colours, and eight of eight.',
  )}
>
  <div class="tray" dir="ltr"><Guess guess={['red', 'green', 'blue', 'yellow']} /></div>
</ExampleStep>
<ExampleStep
  says={t(
    'One red is in place: a solid pin. One green belongs elsewhere: a ring. Each of my pegs counts only once, and the pins never say which peg they mean.',
  )}
>
  <div class="tray" dir="ltr">
    <Row guess={['red', 'red', 'green', 'green']} feedback={{ exact: 1, partial: 1 }} />
  </div>
</ExampleStep>
<ExampleStep
  says={t(
    'All the right colours, with two to swap. Hold the pegs that you trust, and they stay for the next row. A hint shows one of mine.',
  )}
>
  <div class="tray" dir="ltr">
    <Row guess={['red', 'green', 'yellow', 'blue']} feedback={{ exact: 2, partial: 2 }} />
  </div>
</ExampleStep>

<style>
  div {
    --peg: min(2.1rem, 10cqw);
    --pin: calc(var(--peg) / 2);
    padding: var(--space-2) var(--space-3);
  }
</style>
