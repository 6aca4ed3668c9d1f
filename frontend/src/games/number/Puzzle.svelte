<script lang="ts">
  import type { NumberSession } from './words';

  const { board, secret }: { board: NumberSession['board']; secret: number | null } = $props();
</script>

<p class="inline middle" dir="ltr" translate="no">
  <span class="end">{board.low}</span><i></i>
  {#key secret}<b class={['piece', { hidden: secret === null }]}>{secret ?? '?'}</b>{/key}
  <i></i><span class="end">{board.high}</span>
</p>

<style>
  p {
    gap: 0.2em;
    height: 100%;
    font: 600 min(58cqh, 17cqw) / 1 var(--font-display);
  }

  .end {
    flex: none;
    min-width: 2em;
    color: var(--accent);
    font-size: 0.36em;
  }

  .end:last-child {
    text-align: start;
  }

  .end:first-child {
    text-align: end;
  }

  i {
    flex: 0 1 1em;
    height: 0.2em;
    background:
      linear-gradient(var(--gold) 0 0) 0 50% / 100% 2px no-repeat,
      linear-gradient(to right, var(--gold) 2px, #0000 0) 0 0 / calc(20% - 0.4px) 100%;
  }

  b {
    flex: none;
    min-width: 1.6em;
    padding-inline: 0.15em;
    border-radius: 0.14em;
    box-shadow:
      inset 0 -0.06em #0003,
      0 0.05em 0.15em #0006;
    line-height: 1.55;
    animation: turn 450ms ease-out;
  }

  .hidden {
    background-color: var(--gold);
  }

  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
