import { on } from 'svelte/events';

/** State that outlasts a reload. Where storage is blocked or full, it is ordinary state. */
export function persisted<State extends object>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  initial: State,
): State {
  const key = `parlour:${name}`;
  const state = $state(initial);
  const restore = () =>
    ignoreErrors(() => Object.assign(state, JSON.parse(window[storage].getItem(key) ?? '{}')));
  restore();
  // Otherwise this tab's next change would undo what was changed in another.
  $effect(() => on(window, 'storage', (event) => event.key === key && restore()));
  $effect(() => {
    const saved = JSON.stringify(state);
    ignoreErrors(() => window[storage].setItem(key, saved));
  });
  return state;
}

function ignoreErrors(useStorage: () => void) {
  try {
    useStorage();
  } catch {
    // The game goes on without it.
  }
}
