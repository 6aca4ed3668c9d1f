<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Challenge } from '$lib/api/challenges';
  import { t } from '$lib/i18n';
  import TextField from '$lib/ui/TextField.svelte';

  interface Props extends ComponentProps<typeof TextField> {
    challenge: Challenge;
  }
  let { challenge, value = $bindable(), ...rest }: Props = $props();
</script>

<TextField
  note={challenge.private
    ? t('Only you and whoever set this will see it.')
    : t('The other players will see it in the results.')}
  name="nickname"
  maxlength={24}
  autocapitalize="words"
  pattern={rest.required ? '.*\\S.*' : undefined}
  bind:value
  {...rest}
/>
