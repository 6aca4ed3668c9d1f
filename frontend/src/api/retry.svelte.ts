import { ApiError, call, hasCode, requestTimeout, type ApiResponse } from './client';
import { currentUserId, USER_HEADER } from './identity.svelte';
import { stored } from './storage';

const SLOW_MS = 2500;
const PAUSES_MS = [400, 1000, 2000, 4000];
const RETRY_STATUSES = [0, 502, 503, 504];

/** How many requests are overdue or being sent again. */
export const connection = $state({ waiting: 0 });

let unanswered = 0;
export const isSending = () => unanswered > 0;

export interface Attempt {
  headers: Record<string, string | undefined>;
  signal: AbortSignal;
}

type Send<Data> = (attempt: Attempt) => ApiResponse<Data>;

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

/** Sends a request until the server answers, always with the same key, so that it counts once. */
export async function withRetry<Data>(
  send: Send<Data>,
  { key = newKey(), extraMs = 0 } = {},
): Promise<Data> {
  // The user may change between attempts, and the request is still that of the one who made it.
  const headers = { 'Idempotency-Key': key, [USER_HEADER]: currentUserId() };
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
        return await call(send({ headers, signal: requestTimeout(extraMs) }));
      } catch (error) {
        if (!(error instanceof ApiError && RETRY_STATUSES.includes(error.status))) throw error;
        markOverdue();
        const wait = PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]!;
        // A whole class should not come knocking again in step.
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

/**
 * `withRetry` for a form that makes a `thing`. Its key is kept until one has been made, so the same
 * content makes no second one when the button is pressed again, even after a reload.
 */
export async function createOnce<Data>(
  thing: string,
  send: Send<Data>,
  extraMs = 0,
): Promise<Data> {
  const kept = (keptKeys[thing] ??= stored('sessionStorage', `key:${thing}`));
  const sendWith = (key: string) => {
    kept.set(key);
    return withRetry(send, { key, extraMs });
  };
  const made = await sendWith(kept.get() ?? newKey()).catch((error) => {
    // The key has made something with other content, so this is a new one.
    if (hasCode(error, 'key_reused')) return sendWith(newKey());
    throw error;
  });
  kept.set(undefined);
  return made;
}
