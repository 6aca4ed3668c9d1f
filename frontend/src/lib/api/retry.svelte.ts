import { stored } from '../storage.svelte';
import { ApiError, hasCode } from './errors';

const SLOW_MS = 2500;
const PAUSES_MS = [400, 1000, 2000, 4000];
const RETRY_STATUSES = [0, 502, 503, 504];

/** How many requests are overdue or being sent again. */
export const connection = $state({ waiting: 0 });

let unanswered = 0;
export const isSending = () => unanswered > 0;

// crypto.randomUUID is missing on plain HTTP, which is how a classroom reaches a laptop.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function pause(ms: number) {
  return new Promise<void>((resolve) => {
    const wake = () => {
      removeEventListener('online', wake);
      resolve();
    };
    addEventListener('online', wake);
    setTimeout(wake, ms);
  });
}

/** Makes an attempt again and again, until the server answers. */
export async function withRetry<Data>(attempt: () => Promise<Data>): Promise<Data> {
  let overdue = false;
  const markOverdue = () => {
    if (!overdue) connection.waiting++;
    overdue = true;
  };
  const timer = setTimeout(markOverdue, SLOW_MS);
  unanswered++;
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ApiError && RETRY_STATUSES.includes(error.status))) throw error;
        markOverdue();
        const wait = PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]!;
        // Jitter, so that a whole class does not retry at the same moment.
        await pause(wait * (1 + Math.random() / 2));
      }
    }
  } finally {
    clearTimeout(timer);
    unanswered--;
    if (overdue) connection.waiting--;
  }
}

const keptKeys: Record<string, ReturnType<typeof stored<string>>> = {};

/** The key is kept until it has made something, so a form that is sent again makes no second one. */
export async function withKeptKey<Data>(form: string, send: (key: string) => Promise<Data>) {
  const kept = (keptKeys[form] ??= stored('sessionStorage', `key:${form}`));
  const sendWith = (key: string) => {
    kept.set(key);
    return send(key);
  };
  const made = await sendWith(kept.get() ?? newKey()).catch((error) => {
    // The key has made something with other content, so this is a new one.
    if (hasCode(error, 'key_reused')) return sendWith(newKey());
    throw error;
  });
  kept.set(undefined);
  return made;
}
