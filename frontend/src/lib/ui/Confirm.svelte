<!-- @component Asks before something that cannot be undone. It is open while it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tc } from '../i18n';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  const { title, action, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <Form {action} variant="danger" onsubmit={onconfirm}>
    {@render children()}
    <button type="button" class="button" onclick={onclose}>
      {tc('button: do not delete', 'No, keep it')}
    </button>
  </Form>
</Dialog>
