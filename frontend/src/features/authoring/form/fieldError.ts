import { ApiError } from '$lib/api/errors';

/** A fault in one field, shaped like the server's, so that `Form` shows it beside that field. */
export const fieldError = (field: string, message: string) =>
  new ApiError(422, {
    type: 'about:blank',
    title: 'Unprocessable Entity',
    status: 422,
    code: 'invalid_request',
    detail: message,
    errors: [{ field, message }],
  });
