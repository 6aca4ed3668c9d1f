/** One value in the browser's storage. Where that is blocked or full, it lasts as long as the page. */
export function stored<Value>(storage: 'localStorage' | 'sessionStorage', name: string) {
  const key = `parlour:${name}`;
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
