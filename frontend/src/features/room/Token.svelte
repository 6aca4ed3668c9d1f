<!-- @component A player's counter, the same on the big screen and on their phone. -->
<script lang="ts">
  const { name }: { name: string } = $props();

  const PAINTS = ['#c8352d', '#2b63d9', '#d9771a', '#a233a0', '#12899a', '#4f8f22', '#d04a80'];
  const SUITS = [
    'M20 11c3 4 8 6 8 10.5a3.9 3.9 0 0 1-7 2.2c.2 2 .8 3.2 2 4.3h-6c1.2-1.1 1.8-2.3 2-4.3a3.9 3.9 0 0 1-7-2.2c0-4.5 5-6.5 8-10.5z',
    'M20 28.5c-3-4-8-6.5-8-11.3a4.2 4.2 0 0 1 8-1.4 4.2 4.2 0 0 1 8 1.4c0 4.8-5 7.3-8 11.3z',
    'M20 11a4 4 0 0 1 3.1 6.6 4 4 0 1 1-2.1 6c.2 2 .8 3.3 2 4.4h-6c1.2-1.1 1.8-2.4 2-4.4a4 4 0 1 1-2.1-6A4 4 0 0 1 20 11z',
    'M20 11l7 9-7 9-7-9z',
  ];
  // It goes by the name, since that outlasts "Play again" and a player's id does not.
  const hash = $derived(
    [...name].reduce((sum, letter) => ((sum + letter.codePointAt(0)!) * 48_271) % 1_000_003, 0),
  );
  const paint = (index: number) => PAINTS[Math.floor(index) % PAINTS.length];
</script>

<svg viewBox="0 0 40 40" aria-hidden="true" style:--paint={paint(hash)}>
  <circle cx="20" cy="20" r="19.5" />
  <circle class="rim" cx="20" cy="20" r="17" pathLength="16" />
  <circle class="face" cx="20" cy="20" r="12.5" />
  <path d={SUITS[hash % SUITS.length]} fill={paint(hash / (PAINTS.length * SUITS.length))} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    box-shadow: 0 0.06em 0.12em #0007;
    fill: var(--paint);
    forced-color-adjust: none;
  }

  .rim {
    fill: none;
    stroke: var(--cream);
    stroke-width: 4;
    stroke-dasharray: 0.7 1.3;
  }

  .face {
    fill: var(--cream);
  }
</style>
