<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import ExampleStep from '../board/ExampleStep.svelte';
  import Picture from './Picture.svelte';
  import Tiles from './Tiles.svelte';
</script>

<ExampleStep
  says={tc(
    'the tiles show this English phrase, so keep it and its T',
    'Say my phrase is “tea for two”. You try T, and every T turns over. A hit costs nothing.',
  )}
>
  <div><Tiles template="t__ ___ t__" highlighted={[0, 8]} /></div>
</ExampleStep>
<ExampleStep
  says={tc(
    'letters of the English phrase “tea for two”',
    'There is no S, and no N. Each miss brings your friend one step nearer to an awkward end, and the sixth loses. The balloon on the board changes the picture.',
  )}
>
  <div class="picture"><Picture misses={2} /></div>
</ExampleStep>
<ExampleStep
  says={t(
    'A hint turns over a letter. Once you see it, type the whole phrase: right wins, and wrong loses at once. The hard level has no hints, category or clue. On the easy level, a wrong phrase is only a miss.',
  )}
>
  <div><Tiles template="t__ _o_ t_o" highlighted={[5, 10]} /></div>
</ExampleStep>

<style>
  div {
    height: 3rem;
  }

  .picture {
    display: flex;
    justify-content: center;
    height: 6.5rem;
  }
</style>
