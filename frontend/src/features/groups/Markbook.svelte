<!-- @component Pupils by name and homework by date, with the latest in view. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import { list, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { shortDayOf } from '$lib/ui/dates';
  import Icon from '$lib/ui/Icon.svelte';
  import Section from '$lib/ui/Section.svelte';
  import TableDownload from '$lib/ui/TableDownload.svelte';
  import type { GroupState } from './group.svelte';
  import MarkCell from './MarkCell.svelte';
  import { isBehind } from './marks';
  import Printed from './Printed.svelte';
  import { asPercent, titleOf } from './wording';

  const { view, onmember }: { view: GroupState; onmember: (member: string) => void } = $props();
  const { group, marks } = $derived(view);
  const columns = $derived([...view.challenges].reverse());
  const behind = $derived(marks.filter(isBehind).map(({ name }) => name));

  // The marks that set a name apart in a sentence do not belong in a file's name.
  const fileName = $derived(
    t('{group} - marks', { group: group.name }).replace(/[\u2068\u2069]/g, ''),
  );

  /** The day on which it was set, unless its title says so. */
  function noteOn(challenge: Challenge) {
    const day = shortDayOf(challenge.created_at);
    if (challenge.status === 'open') return tc('homework can still be done', 'Open');
    return titleOf(challenge).includes(day) ? tc('homework can no longer be done', 'Closed') : day;
  }

  function showLatest(box: HTMLElement) {
    box.scrollLeft = document.dir === 'rtl' ? -box.scrollWidth : box.scrollWidth;
  }
</script>

<Printed>
  <Section title={t('The markbook')}>
    {#if behind.length}<p class="behind">
        {t('Falling behind: {names}.', { names: list(behind) })}
      </p>{/if}
    <div class="scroller" {@attach showLatest}>
      <table class={{ wide: columns.length > 10 }}>
        <caption><bdi>{group.name}</bdi></caption>
        <thead>
          <tr>
            <th scope="col" class="name">{t('Pupil')}</th>
            {#each columns as challenge, index (challenge.id)}
              <th scope="col">
                <a href={links.manage(challenge.id)}>
                  <span class="number">{index + 1}</span><bdi>{titleOf(challenge)}</bdi>
                </a>
                <small>{noteOn(challenge)}</small>
              </th>
            {/each}
            <th scope="col" class="term">
              {tc('column: the mark for the whole school term', 'Term')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each marks as row (row.member)}
            {const cells = $derived(new Map(row.challenges.map((cell) => [cell.challenge, cell])))}
            <tr>
              <th scope="row" class={['name', { behind: isBehind(row) }]}>
                <button onclick={() => onmember(row.member)}>
                  {#if isBehind(row)}<Icon name="warning" />{/if}<bdi>{row.name}</bdi>
                </button>
              </th>
              {#each columns as challenge (challenge.id)}
                <td>
                  <MarkCell {row} cell={cells.get(challenge.id)} title={titleOf(challenge)} />
                </td>
              {/each}
              <td class="term">{row.term_percent === null ? '–' : asPercent(row.term_percent)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if columns.length > 2}<p class="muted swipe">{t('Swipe the marks for earlier ones.')}</p>{/if}
    <ol class="key">
      {#each columns.length > 10 ? columns : [] as challenge (challenge.id)}
        <li><bdi>{titleOf(challenge)}</bdi></li>
      {/each}
    </ol>
    <p class="muted">
      {t(
        'A mark is the share of words won in time. Its bar is green for clean wins, and striped for those after a hint or a misspelling. The term’s mark is over all that they have finished or missed.',
      )}
    </p>
    <div class="row between tools">
      <TableDownload
        label={t('The markbook')}
        name={fileName}
        load={(format, request) =>
          api.get(`/groups/{id}/marks.${format}`, { path: { id: group.id }, ...request })}
      />
      <button class="button" onclick={() => print()}>
        <Icon name="print" />{tc('button: print the markbook', 'Print it')}
      </button>
    </div>
  </Section>
</Printed>

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  caption,
  .number,
  .key {
    display: none;
  }

  th,
  td {
    padding: var(--space-1);
    text-align: center;
  }

  thead th {
    vertical-align: bottom;
    line-height: 1.2;
  }

  thead a {
    display: block;
    min-width: 4.75rem;
    max-width: 8rem;
    min-height: 1.5rem;
    margin-inline: auto;
  }

  .name,
  .term {
    position: sticky;
    z-index: 1;
    background: var(--card);
  }

  .name {
    inset-inline-start: 0;
    min-width: 6.75rem;
    text-align: start;
  }

  .name button {
    min-height: 2rem;
    line-height: 1.15;
    text-align: start;
    text-decoration: underline dotted;
  }

  .term {
    inset-inline-end: 0;
    font-weight: 700;
  }

  .behind {
    color: var(--bad);
    font-weight: 650;
  }

  @media print, (min-width: 40rem) {
    .swipe {
      display: none;
    }
  }

  @media print {
    .scroller {
      overflow: visible;
    }

    caption {
      display: table-caption;
    }

    .tools,
    .wide thead :is(bdi, small) {
      display: none;
    }

    .name,
    .term {
      position: static;
    }

    /* A term of homework fits across the paper as numbered columns. */
    .wide {
      font-size: 6pt;
      --cell: 0;
    }

    .wide :is(th, td, a) {
      min-width: 0;
      padding: 0 1px;
    }

    .wide .number,
    .key {
      display: block;
    }

    .key {
      columns: 3;
      font-size: 8pt;
    }
  }
</style>
