<!-- @component Says so if links made from this page's address would work on no other device. -->
<script lang="ts">
  import Warning from './Warning.svelte';

  const onlyHere = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
</script>

{#if onlyHere}
  <Warning>
    This address works only on this computer. For other devices, serve Parlour with
    <code>--host 0.0.0.0</code> and open this page by the computer’s network address.
  </Warning>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
