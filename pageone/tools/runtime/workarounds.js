// What the runtime must be kept from doing. The build joins this to boot.js.
function applyWorkarounds() {
  // PyScript does not boot until it has opened an IndexedDB for packages, of which this site has none. Browsers refuse
  // that database where storage is blocked, and iOS loses it at random, so PyScript gets one that is always empty.
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) }, configurable: true });

  // Where it can, Pyodide runs Python on switched stacks (JSPI), which the game has no use for. Chromium's heap
  // profiler, which it turns on at random, reads past the end of such a stack and crashes the tab.
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;
}
