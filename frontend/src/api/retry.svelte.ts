import { ApiError, call, requestTimeout, type ApiResponse } from './client';

const SLOW_MS = 2500;
const PAUSES_MS = [400, 1000, 2000, 4000];
const RETRY_STATUSES = [0, 502, 503, 504];

/** How many requests are overdue or being sent again. */
export const connection = $state({ waiting: 0 });

export interface Attempt {
  headers: { 'Idempotency-Key': string };
  signal: AbortSignal;
}

// crypto.randomUUID is missing on plain HTTP, which is how a classroom reaches a laptop.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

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
  send: (attempt: Attempt) => ApiResponse<Data>,
): Promise<Data> {
  const headers = { 'Idempotency-Key': newKey() };
  let overdue = false;
  const markOverdue = () => {
    if (!overdue) connection.waiting++;
    overdue = true;
  };
  const timer = setTimeout(markOverdue, SLOW_MS);
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await call(send({ headers, signal: requestTimeout() }));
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
    if (overdue) connection.waiting--;
  }
}
