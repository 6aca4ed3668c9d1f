import { ApiError } from '../api/errors';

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

export const firstFieldError = (error: unknown) =>
  error instanceof ApiError ? error.problem?.errors?.[0] : undefined;

/** An attachment, within a form, that marks the field that `error` names and takes the focus there. */
export const markInvalid =
  (error: unknown, show: (field: HTMLElement, attached: HTMLElement) => void) =>
  (attached: HTMLElement) => {
    const name = CSS.escape(firstFieldError(error)?.field ?? '');
    const field = attached.closest('form')?.querySelector<HTMLElement>(`[name="${name}"]`);
    if (!field) return;
    show(field, attached);
    field.ariaInvalid = 'true';
    field.focus();
    return () => void (field.ariaInvalid = null);
  };
