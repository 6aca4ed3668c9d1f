<!-- @component Solid for a peg in place, a ring for a misplaced one, a hole for neither. -->
<script lang="ts">
  const { kind }: { kind: 'exact' | 'partial' | 'none' } = $props();
</script>

<i class={kind}></i>

<style>
  i {
    display: inline-block;
    flex: none;
    width: var(--pin, 0.7rem);
    height: var(--pin, 0.7rem);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .exact {
    background: radial-gradient(circle at 35% 30%, #fffa, #fff0 55%) var(--gold);
  }

  .partial {
    border: max(2px, var(--pin, 0.7rem) * 0.17) solid var(--cream);
  }

  .none {
    background: #000a;
    box-shadow: 0 0 0 2px #dcb45a33;
    scale: 0.4;
  }
</style>
