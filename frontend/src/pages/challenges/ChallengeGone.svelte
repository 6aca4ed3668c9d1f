<script lang="ts">
  import HostMessage from '../../ui/HostMessage.svelte';
  import Page from '../../ui/Page.svelte';
</script>

<Page title="This challenge has gone" narrow>
  <HostMessage
    says="Whoever set it has put it away, or the link is not quite right. It is nothing that you did."
  >
    <a class="button primary" href="/join">I have another code</a>
    <a class="button" href="/">Back to the parlour</a>
  </HostMessage>
</Page>
