<script lang="ts">
  import type { Schemas } from '$lib/api/client';

  let { level, secret = $bindable() }: { level: Schemas['LevelInfo']; secret: string } = $props();
  const { low, high } = $derived(level.board as Schemas['NumberBoard']);
</script>

<label class="field">
  Your number
  <input
    name="secret"
    inputmode="numeric"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    required
    bind:value={secret}
  />
  <small>From {low} to {high}.</small>
</label>
