<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';

  interface Props {
    label: string;
    challenge: Challenge;
    value: string;
    required: boolean;
    focused?: boolean;
  }
  let { label, challenge, value = $bindable(), required, focused = false }: Props = $props();
</script>

<label class="field">
  {label}
  <!-- No autocomplete, which would offer one pupil's name to the next. -->
  <input
    name="nickname"
    maxlength="24"
    autocomplete="off"
    autocapitalize="words"
    autocorrect="off"
    {required}
    pattern={required ? '.*\\S.*' : undefined}
    bind:value
    {@attach (field) => void (focused && field.focus())}
  />
  <small>
    {challenge.private
      ? 'Only you and whoever set this will see it.'
      : 'The other players will see it in the results.'}
  </small>
</label>
