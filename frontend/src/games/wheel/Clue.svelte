<!-- @component A clue, sized by the font. One emoji is drawn large, for a child who cannot read. -->
<script lang="ts">
  import { isPicture } from './phrase';

  const { clue }: { clue: string } = $props();
</script>

<bdi class={{ picture: isPicture(clue) }}>{clue}</bdi>

<style>
  .picture {
    font-size: 3em;
    font-style: normal;
    line-height: 1.15;
    vertical-align: middle;
  }
</style>
