<!-- @component A checkbox, with a word on what it means. -->
<script lang="ts">
  interface Props {
    label: string;
    note: string;
    checked: boolean;
  }
  let { label, note, checked = $bindable() }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked />
  <span><b>{label}</b> <span class="muted">{note}</span></span>
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    cursor: pointer;
  }

  b,
  .muted {
    display: block;
  }
</style>
