import { on } from 'svelte/events';
import { ROOT } from './links';

type Area = 'localStorage' | 'sessionStorage';

/** One value in the browser's storage. Where that is blocked or full, it lasts as long as the page. */
export function stored<Value>(storage: Area, name: string) {
  // Parlours under different paths of one host share the storage.
  const key = `parlour${ROOT}:${name}`;
  let unsaved: Value | undefined;
  return {
    key,
    get(): Value | undefined {
      try {
        return unsaved ?? JSON.parse(window[storage].getItem(key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(value: Value | undefined) {
      try {
        if (value === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

/** State that is stored as it changes, and so outlasts a reload. */
export function persisted<State extends object>(storage: Area, name: string, initial: State) {
  const kept = stored<State>(storage, name);
  const state = $state({ ...initial, ...kept.get() });
  // Otherwise this tab's next change would undo what was changed in another.
  $effect(() =>
    on(window, 'storage', ({ key }) => key === kept.key && Object.assign(state, kept.get())),
  );
  $effect(() => kept.set($state.snapshot(state) as State));
  return state;
}
