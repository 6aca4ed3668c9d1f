<script lang="ts">
  let { title = $bindable(), placeholder = '' }: { title: string; placeholder?: string } = $props();
</script>

<label class="field">
  Title, if you like
  <input name="title" maxlength="80" autocomplete="off" {placeholder} bind:value={title} />
</label>
