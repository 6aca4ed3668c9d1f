<script lang="ts">
  let { secret = $bindable() }: { secret: string } = $props();
</script>

<label class="field">
  Your phrase
  <input
    name="secret"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    required
    bind:value={secret}
  />
  <small>A word or a few, in any language.</small>
</label>
