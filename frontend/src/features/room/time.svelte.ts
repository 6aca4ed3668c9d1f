import { prefersReducedMotion } from 'svelte/motion';
import { createSubscriber } from 'svelte/reactivity';
import { serverNow } from '$lib/api/server.svelte';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 200);
  return () => clearInterval(timer);
});

/** The server's time. Whatever reads it runs again a few times a second. */
export function tickingNow() {
  subscribe();
  return serverNow();
}

/** A movement's length, or none for those who prefer stillness. */
export const motion = (ms: number) => (prefersReducedMotion.current ? 0 : ms);

/** `passed` turns true `ms` after the component appears, and after each change of `key`. */
export function delay(ms: number, key: () => unknown = () => null) {
  const current = $derived(key());
  let passedFor = $state.raw<{ key: unknown }>();
  $effect(() => {
    const waitingFor = { key: current };
    const timer = setTimeout(() => (passedFor = waitingFor), ms);
    return () => clearTimeout(timer);
  });
  return {
    get passed() {
      return ms === 0 || (!!passedFor && passedFor.key === current);
    },
  };
}

/** "1:05". */
export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const secondsLeft = ({ ends_at }: { ends_at: string | null }, now: number) =>
  ends_at ? Math.max(0, Math.ceil((Date.parse(ends_at) - now) / 1000)) : undefined;
