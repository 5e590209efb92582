/** Gives Node a `localStorage` that holds `entries`, and returns it. */
export function useFakeStorage(entries = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.assign(Object.create(methods), entries);
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}
