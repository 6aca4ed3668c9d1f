<!-- @component One of a few, as a row of radio buttons. `label` is for screen readers. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: { value: Value; text: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div class="choice inset" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input class="overlay" type="radio" {name} value={option.value} bind:group={value} />
      <span>{option.text}</span>
    </label>
  {/each}
</div>

<style>
  .choice {
    display: flex;
    padding: 2px;
    font-size: 0.875rem;
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
  }

  span {
    display: grid;
    place-items: center;
    min-height: 2.15em;
    padding-inline: 0.35em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) - 3px);
    color: var(--ink-soft);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  :checked + span {
    border-color: var(--chosen-edge, var(--ink));
    background: var(--ink);
    color: var(--on-ink);
  }

  :focus-visible + span {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  @media (forced-colors: active) {
    :not(:checked) + span {
      border: 0;
    }
  }
</style>
