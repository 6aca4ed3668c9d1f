<!-- @component A choice of the author's packs, the house's, and the one that they came from. -->
<script lang="ts">
  import { api, call, hasCode, type Schemas } from '../../../api/client';
  import { asUser } from '../../../api/user.svelte';
  import Loader from '../../../ui/Loader.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { listPacks } from '../../packs/packs';
  import { pathOf } from '../challenge';

  interface Props {
    id: string;
    /** The pack that `id` names, once it is known. */
    pack?: Schemas['Pack'];
    onchange: () => void;
  }
  let { id = $bindable(), pack = $bindable(), onchange }: Props = $props();

  let gone = $state(false);

  async function load() {
    const packs = await asUser(listPacks);
    if (id && !packs.some((each) => each.id === id)) {
      try {
        packs.unshift(await call(api.GET('/api/v1/packs/{id}', pathOf({ id }))));
      } catch (error) {
        if (!hasCode(error, 'not_found')) throw error;
        [gone, id] = [true, ''];
      }
    }
    pack = packs.find((each) => each.id === id);
    return packs;
  }

  function choose(chosen?: Schemas['Pack']) {
    [pack, id, gone] = [chosen, chosen?.id ?? '', false];
    onchange();
  }
</script>

<Loader {load}>
  {#snippet children(packs)}
    {#if gone}<Warning>That pack is no longer there. Choose another.</Warning>{/if}
    <label class="field">
      Pack
      <select
        name="pack"
        required
        bind:value={() => id, (chosen) => choose(packs.find((each) => each.id === chosen))}
      >
        <option value="" disabled>Choose one</option>
        {#each packs as { id, name, size } (id)}
          <option value={id}>{name} ({size.toLocaleString('en')})</option>
        {/each}
      </select>
      <small>It is played as Wheel of Fortune. <a href="/packs">Upload a pack</a></small>
    </label>
  {/snippet}
</Loader>

<style>
  option {
    background: var(--green-shade);
  }
</style>
