<script lang="ts">
  import { PEG_STYLES, type Colour } from './pegs';

  const ROWS: Colour[][] = [
    ['red', 'red', 'blue', 'red'],
    ['green', 'cyan', 'yellow', 'blue'],
    ['green', 'magenta', 'yellow', 'red'],
  ];
</script>

<svg viewBox="0 0 96 72" aria-hidden="true">
  <rect x="2" y="3" width="92" height="66" rx="7" />
  {#each ROWS as colours, row (row)}
    <g transform="translate(13 {16 + row * 20})">
      {#each colours as colour, index (index)}
        <circle cx={index * 17} r="7" fill={PEG_STYLES[colour].paint} />
        <circle class="highlight" cx={index * 17 - 2} cy="-2.5" r="2" />
        <circle
          class={['pin', { exact: index < [1, 2, 4][row]! }]}
          cx={66 + (index % 2) * 7}
          cy={index < 2 ? -3.5 : 3.5}
          r="2.2"
        />
      {/each}
    </g>
  {/each}
</svg>

<style>
  rect {
    fill: var(--brown);
    stroke: var(--gold-shade);
  }

  .highlight {
    fill: #fff8;
  }

  .pin {
    fill: #0007;
  }

  .exact {
    fill: var(--gold);
  }
</style>
