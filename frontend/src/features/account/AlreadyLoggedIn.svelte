<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import type { User } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import { nextPage } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';

  const { user }: { user: User } = $props();
</script>

<HostMessage
  says={t('You are already in, {name}. I never forget a face.', { name: user.username })}
>
  <a class="button primary" href={nextPage() ?? links.home()}>
    {nextPage() ? tc('button: continue', 'Carry on') : tc('button: start playing', 'Play')}
  </a>
  <a class="button" href={links.account()}>{t('Your account')}</a>
</HostMessage>
