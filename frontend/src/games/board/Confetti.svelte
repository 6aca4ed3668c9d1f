<script lang="ts">
  const PIECES = Array.from({ length: 48 }, () => ({
    left: `${Math.random() * 100}%`,
    delay: `${Math.random() * 0.7}s`,
    duration: `${1.6 + Math.random() * 1.4}s`,
  }));
</script>

<div aria-hidden="true">
  {#each PIECES as piece (piece)}
    <i
      style:left={piece.left}
      style:animation-delay={piece.delay}
      style:animation-duration={piece.duration}
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 4;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1rem;
    width: 0.45rem;
    height: 0.8rem;
    background: var(--gold);
    animation: fall ease-in;
  }

  i:nth-child(3n) {
    background: var(--cream);
  }

  i:nth-child(5n) {
    background: var(--red);
  }

  @keyframes fall {
    to {
      transform: translate(2rem, 105vh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
