<script lang="ts">
  import { preferences } from '../preferences.svelte';
  import Icon from './Icon.svelte';
  import { setMuted } from './sound';

  const { muted } = $derived(preferences);
</script>

<button
  class="button quiet icon"
  aria-label="Mute"
  aria-pressed={muted}
  onclick={() => setMuted(!muted)}
>
  <Icon name={muted ? 'muted' : 'sound'} />
</button>
