<script lang="ts">
  import { tc } from '../i18n';
  import { preferences } from '../preferences.svelte';
  import Icon from './Icon.svelte';
  import { setMuted } from './sound';

  const { muted } = $derived(preferences);
</script>

<button
  class="button quiet icon"
  aria-label={tc('button: turn the sound off', 'Mute')}
  aria-pressed={muted}
  onclick={() => setMuted(!muted)}
>
  <Icon name={muted ? 'muted' : 'sound'} />
</button>
