import { current } from '$lib/identity/current.svelte';
import { picked } from '$lib/identity/handover';

/** An account has a name already. A guest's is not one that anybody would choose. */
export const suggestedName = () =>
  current.user?.guest === false ? current.user.username : (picked?.name ?? '');
