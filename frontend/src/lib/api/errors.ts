/** What goes wrong with a request. */
import { t } from '../i18n';
import type { components } from './schema';

export type Problem = components['schemas']['Problem'];

const NO_ANSWER = t('The house is not answering. Check your connection and try again.');
const NOT_DONE = t('Your login changed just then, so nothing was done. Do try again.');

/** A problem's `detail` is for the player, but for these, which tell a programmer what to send. */
export function reworded(problem: Problem): Problem {
  if (problem.code === 'unauthenticated') return { ...problem, detail: NOT_DONE };
  const messages = problem.errors?.map(({ message }) => message);
  return messages?.length ? { ...problem, detail: messages.join(' ') } : problem;
}

/** The server's refusal, or its silence (status 0). The message is written for the player. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Problem,
  ) {
    super(problem?.detail ?? (status === 401 ? NOT_DONE : NO_ANSWER));
  }
}

export const hasCode = (error: unknown, code: Problem['code']): error is ApiError =>
  error instanceof ApiError && error.problem?.code === code;

/** After silence, or a fault in the server or a proxy, there is no telling whether it was done. */
export const mayHaveBeenDone = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Undefined where the thing has gone. For a deletion, that is as good as done. */
export const ifFound = <Data>(request: Promise<Data>) =>
  request.catch((error) => {
    if (!hasCode(error, 'not_found')) throw error;
    return undefined;
  });
