<!-- @component One name's personal code, to cut out. It is black on white on the screen too. -->
<script lang="ts">
  import { sharedAddress } from '$lib/api/server.svelte';
  import { directionOf } from '$lib/i18n/language';
  import type { Translator } from '$lib/i18n/other';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { botCommand } from './wording';

  interface Props {
    name: string;
    code: string;
    title: string;
    due?: string;
    forBots: boolean;
    /** The group's, which need not be the page's. */
    language: string;
    say: Translator;
  }
  const { name, code, title, due, forBots, language, say }: Props = $props();
  const groups = $derived([code.slice(0, 3), code.slice(3, 6), code.slice(6)].join('-'));
</script>

<li lang={language} dir={directionOf(language)}>
  <div class="who">
    <h2 class={{ long: name.length > 30 }}><bdi>{name}</bdi></h2>
    <p><bdi>{title}</bdi></p>
  </div>
  <div>
    <p>
      <Rich
        text={say.rich('Scan, or type your code at <b>{address}</b>', {
          address: sharedAddress.host + links.join(),
        })}
      >
        {#snippet b(text)}<b translate="no">{text}</b>{/snippet}
      </Rich>
    </p>
    <code translate="no"><bdi dir="ltr">{groups}</bdi></code>
    {#if due}<p>{say.t('Due {date}', { date: due })}</p>{/if}
  </div>
  <QrCode text={sharedAddress.origin + links.join(code)} />
  {#if forBots}
    <p class="who">
      {say.t('For a bot:')}
      <kbd dir="ltr">
        {#each botCommand(groups).split(/(?= --)/) as part (part)}<span>{part}</span>{/each}
      </kbd>
    </p>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 30mm;
    align-content: center;
    align-items: center;
    column-gap: 1mm;
    padding: 3mm 2mm 1mm 4mm;
    border: 1px dashed black;
    background: white;
    color: black;
    break-inside: avoid;
    overflow-wrap: anywhere;
  }

  li > :global(svg) {
    background: none;
    fill: black;
  }

  .who {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 15pt;
  }

  .long {
    font-size: 11pt;
  }

  p {
    font-size: 9pt;
    line-height: 1.3;
  }

  b {
    display: block;
    font-size: 10.5pt;
  }

  code {
    display: block;
    margin-block: 1.5mm;
    font-size: min(17pt, 5.6vw);
    font-weight: 700;
    white-space: nowrap;
  }

  kbd {
    all: unset;
    font-family: monospace;
    unicode-bidi: isolate;
  }

  /* A line must not break at a flag’s hyphens. */
  kbd span {
    display: inline-block;
    white-space: pre-wrap;
  }

  /* Not every browser keeps a grid's rows whole across pages. All keep a line whole. */
  @media print {
    li {
      display: inline-grid;
      width: 49.8%;
      min-height: 49mm;
      vertical-align: top;
    }
  }
</style>
