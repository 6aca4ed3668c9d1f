<!-- @component Solid for a peg in place, a ring for a misplaced one, a hole for neither. -->
<script lang="ts">
  const { kind }: { kind: 'exact' | 'partial' | 'none' } = $props();
</script>

<i class={kind}></i>

<style>
  i {
    display: inline-block;
    width: var(--pin, 0.7rem);
    height: var(--pin, 0.7rem);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  .exact {
    background: radial-gradient(circle at 35% 30%, #fffa, #fff0 55%) var(--gold);
  }

  .partial {
    border: 2px solid var(--cream);
  }

  .none {
    background: #000a;
    scale: 0.55;
  }
</style>
