<!-- @component A bar that is filled to `share`, from 0 to 1, in the colour `--meter`. -->
<script lang="ts">
  const { share }: { share: number } = $props();
</script>

<span><i style:scale="{share} 1"></i></span>

<style>
  span {
    display: grid;
    flex: 1 0 1.5rem;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }

  i {
    background: var(--meter, var(--gold));
    transform-origin: left;
    transition: scale 200ms linear;
  }

  :global([dir='rtl']) i {
    transform-origin: right;
  }
</style>
