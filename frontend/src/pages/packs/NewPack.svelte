<script lang="ts">
  import { tick } from 'svelte';
  import type { Schemas } from '../../api/client';
  import Form from '../../ui/Form.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import Section from '../../ui/Section.svelte';
  import { Task } from '../../ui/task.svelte';
  import DropZone from './DropZone.svelte';
  import { deletePack, emptyDraft, upload } from './packs';
  import UploadReport from './UploadReport.svelte';
  import UploadOptions from './UploadOptions.svelte';

  interface Props {
    /** The pack that was just made, while its report is in view. */
    uploaded?: Schemas['UploadedPack'];
    onchange: () => void;
  }
  let { uploaded = $bindable(), onchange }: Props = $props();

  let draft = $state(emptyDraft());
  let nameField: HTMLInputElement | undefined = $state();
  const undoing = new Task();

  async function send() {
    uploaded = await upload(draft);
    onchange();
  }

  async function returnToForm(next: typeof draft) {
    draft = next;
    uploaded = undefined;
    await tick();
    nameField?.focus();
  }

  async function undoUpload(pack: Schemas['Pack']) {
    await deletePack(pack);
    onchange();
    await returnToForm({ ...draft, optionsOpen: true });
  }
</script>

<Section title={uploaded ? 'What was read' : 'A new pack'}>
  {#if uploaded}
    {const pack = $derived(uploaded)}
    <UploadReport {pack} />
    <ErrorMessage error={undoing.error} />
    <div class="row">
      <a class="button primary" href="/challenges?pack={pack.id}">Set it as a challenge</a>
      <a class="button" href="/packs/{pack.id}">Get the link</a>
      <button class="button" onclick={() => undoing.run(() => undoUpload(pack))}>
        Not right? Take it back
      </button>
      <button class="button" onclick={() => returnToForm(emptyDraft())}>Make another</button>
    </div>
  {:else}
    <Form action="Make the pack" onsubmit={send}>
      <div class="columns">
        <DropZone bind:file={draft.file} />
        {#if !draft.file}
          <label class="field">
            Or paste a list
            <textarea
              rows="6"
              autocorrect="off"
              placeholder="One word or phrase on each line"
              bind:value={draft.pasted}></textarea>
          </label>
        {/if}
      </div>
      <label class="field">
        Name of the pack
        <input
          name="name"
          maxlength="80"
          autocomplete="off"
          autocorrect="off"
          bind:value={draft.name}
          bind:this={nameField}
        />
        <small>Players will see it. Left empty, it is named after the file.</small>
      </label>
      <UploadOptions bind:draft />
    </Form>
  {/if}
</Section>

<style>
  .row > * {
    flex: auto;
  }

  textarea {
    resize: vertical;
  }
</style>
