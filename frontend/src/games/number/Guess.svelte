<script lang="ts">
  const { guess }: { guess: number } = $props();
</script>

<span class="piece" translate="no">{guess}</span>

<style>
  span {
    display: inline-block;
    min-width: 1.9em;
    padding: 0 0.3em 0.1em;
    font-size: 1.25rem;
    line-height: 1.4;
  }
</style>
