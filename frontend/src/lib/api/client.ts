/** The typed API: `await api.get('/packs/{id}', { path: { id } })` gives data or an `ApiError`. */
import createClient, { type FetchResponse } from 'openapi-fetch';
import { currentUserId } from '../identity/current.svelte';
import { language } from '../i18n/language';
import { ROOT } from '../links';
import { ApiError, reworded, type Problem } from './errors';
import { newKey, withKeptKey, withRetry } from './retry.svelte';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];

const TIMEOUT_MS = 10_000;
/** These find out or replace the user, whoever that is. */
const FOR_ANYBODY = ['/auth/whoami', '/auth/guest', '/join'];

let knowsZone = true;
/** It is read each time, since a phone's changes on a journey. */
const timeZone = () => (knowsZone ? Intl.DateTimeFormat().resolvedOptions().timeZone : undefined);

export const http = createClient<paths>({ baseUrl: ROOT });

export const requestTimeout = (extraMs = 0) => AbortSignal.timeout(TIMEOUT_MS + extraMs);

interface Sending {
  /** Send it until the server answers, always with the same key, so that it counts once. */
  retry?: boolean;
  key?: string;
  /** As `retry`, and the key is kept under this name until it succeeds, even over a reload. */
  form?: string;
  /** More time for an answer. Without it, a write that is sent once waits for as long as it takes. */
  extraMs?: number;
  headers?: Record<string, string | undefined>;
  parseAs?: 'blob';
}

type Verb = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Operation<Route extends string, V extends Verb> = paths[`/api/v1${Route}` & keyof paths][V];
type RouteOf<
  V extends Verb,
  Path extends keyof paths = keyof paths,
> = Path extends `/api/v1${infer Route}`
  ? paths[Path][V] extends undefined
    ? never
    : Route
  : never;
type Body<Op> = Op extends { requestBody?: { content: infer Content } }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : FormData
  : never;
type Options<Op> = Sending & { body?: Body<Op> } & (Op extends { parameters: infer Given }
    ? Omit<Given, 'header'>
    : never);
type Method<V extends Verb> = <
  Route extends RouteOf<V>,
  Given extends Options<Operation<Route, V>>,
>(
  route: Route,
  options?: Given,
) => Promise<
  NonNullable<FetchResponse<NonNullable<Operation<Route, V>>, Given, `${string}/${string}`>['data']>
>;

function request(
  method: Verb,
  route: string,
  options: Sending & { path?: object; query?: object } = {},
) {
  const { path, query, retry, key, form, extraMs, ...rest } = options;
  // All tabs share the cookie, so the server refuses a request that was meant for another user.
  const user = FOR_ANYBODY.includes(route) ? undefined : currentUserId();
  const isTimed = method === 'get' || retry || form || extraMs !== undefined;

  async function send(key?: string): Promise<unknown> {
    const own = { 'Parlour-User': user, 'Idempotency-Key': key, 'Time-Zone': timeZone() };
    const headers = { ...own, 'Accept-Language': language, ...rest.headers };
    const signal = isTimed ? requestTimeout(extraMs) : undefined;
    const init = { ...rest, params: { path, query }, headers, signal };
    const { data, error, response } = await http
      .request(method, `/api/v1${route}` as never, init as never)
      .catch(() => Promise.reject(new ApiError(0)));
    if (response.ok) return data;
    // A proxy in front of the server has error pages of its own.
    const isProblem = response.headers.get('Content-Type')?.includes('problem+json');
    const problem = isProblem ? (error as unknown as Problem) : undefined;
    // A zone that the server has not heard of must not lock the player out.
    if (own['Time-Zone'] && problem?.errors?.[0]?.field === 'Time-Zone') {
      knowsZone = false;
      return send(key);
    }
    throw new ApiError(response.status, problem && reworded(problem));
  }

  const sendUntilAnswered = (key = newKey()) => withRetry(() => send(key));
  if (form) return withKeptKey(form, sendUntilAnswered);
  return retry ? sendUntilAnswered(key) : send();
}

const method = <V extends Verb>(verb: V) => request.bind(null, verb) as Method<V>;

export const api = {
  get: method('get'),
  post: method('post'),
  put: method('put'),
  patch: method('patch'),
  delete: method('delete'),
};

type Paging = { cursor?: string; limit: number };

/** Every item of one of the API's lists, or enough of them to show that it has more than `most`. */
export async function allOf<Item>(
  load: (query: Paging) => Promise<{ items: Item[]; next_cursor: string | null }>,
  most = Infinity,
) {
  const all: Item[] = [];
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await load({ cursor, limit: 200 });
    all.push(...items);
    cursor = next_cursor ?? undefined;
  } while (cursor && all.length <= most);
  return all;
}
