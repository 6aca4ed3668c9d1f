/** What a link to the form presets. */
import { allOf, api } from '$lib/api/client';
import type { Group } from '$lib/api/groups';
import { t } from '$lib/i18n';
import { address } from '$lib/router.svelte';
import { shortDayOf } from '$lib/ui/dates';
import { endOfDay } from '$lib/ui/deadlines';
import { restoreDraft, SOURCES, type Draft } from './draft';

export function linkedDraft(groups: Group[]): Draft {
  const draft = restoreDraft();
  const { source, pack, group, level } = Object.fromEntries(address.searchParams);
  draft.source = SOURCES.find(({ value }) => value === source)?.value ?? draft.source;
  if (pack) Object.assign(draft, { source: 'pack', pack, packRounds: undefined });

  const isHomework = source === 'list' && draft.who === 'anybody';
  const linked = groups.find(({ id, kind, one_off }) =>
    group ? id === group : isHomework && kind === 'class' && !one_off,
  );
  if (linked) {
    [draft.who, draft.group, draft.numbered] = ['group', linked.id, { group: '', title: '' }];
    [draft.deadline, draft.level] = [draft.deadline || endOfDay(7), level ?? draft.level];
  } else if (!groups.some(({ id }) => id === draft.group)) {
    draft.group = groups[0]?.id ?? '';
    if (draft.who === 'group') draft.who = 'anybody';
  }
  return draft;
}

/** A title that tells a class's next homework from its last. */
export async function numberedTitle(id: string) {
  const earlier = await allOf((query) =>
    api.get('/groups/{id}/challenges', { path: { id }, query, retry: true }),
  );
  const nth = earlier.filter(({ pace }) => pace === 'own').length + 1;
  return t('Homework {number}, {date}', {
    number: nth,
    date: shortDayOf(new Date().toISOString()),
  });
}
