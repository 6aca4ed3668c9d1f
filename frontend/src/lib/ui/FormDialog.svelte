<!-- @component A form in a dialog, which closes once the form has done its work. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tc } from '../i18n';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';

  interface Props {
    title: string;
    action: string;
    cancel?: string;
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  const {
    title,
    action,
    cancel = tc('button', 'Cancel'),
    onsubmit,
    onclose,
    children,
  }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <Form {action} onsubmit={() => onsubmit().then(onclose)}>{@render children()}</Form>
  <button class="button quiet" onclick={onclose}>{cancel}</button>
</Dialog>
