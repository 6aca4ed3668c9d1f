<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { directionOf, language } from '$lib/i18n/language';
  import ExampleStep from '../board/ExampleStep.svelte';
  import Picture from './Picture.svelte';
  import Tiles from './Tiles.svelte';

  const shape = { direction: directionOf(language), language } as const;
  const first = tc('the example’s tiles after the first letter, where _ is hidden', 't__ ___ t__');
  const second = tc('the example’s tiles after a hint', 't__ _o_ t_o');

  const turned = (template: string, before = template.replace(/\S/g, '_')) =>
    [...template].flatMap((tile, position) => (tile === before[position] ? [] : position));
</script>

<ExampleStep
  says={tc(
    'choose a short phrase of your own, and a letter that is twice in it',
    'Say my phrase is “tea for two”. You try T, and every T turns over. A hit costs nothing.',
  )}
>
  <div><Tiles template={first} {shape} highlighted={turned(first)} /></div>
</ExampleStep>
<ExampleStep
  says={tc(
    'two letters that the example’s phrase lacks',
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
  <div><Tiles template={second} {shape} highlighted={turned(second, first)} /></div>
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
