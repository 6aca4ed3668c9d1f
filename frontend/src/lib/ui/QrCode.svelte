<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../i18n';

  const { text }: { text: string } = $props();

  // Scanners want a margin of four squares.
  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t('QR code for the link')}>
  <path d={squares} />
</svg>

<style>
  /* Dark on light in every theme, or a camera cannot read it. */
  svg {
    display: block;
    width: 100%;
    border-radius: 4%;
    background: var(--cream);
    fill: var(--charcoal);
    forced-color-adjust: none;
    shape-rendering: crispEdges;
  }

  @media print {
    svg {
      background: none;
      fill: black;
    }
  }
</style>
