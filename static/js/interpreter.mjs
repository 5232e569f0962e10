// PyScript's "interpreter": Pyodide, started as soon as this module loads, on the downloads that boot.js began.
import { loadPyodide as load, version } from "./pyodide.mjs";
import createPyodideModule from "./pyodide.asm.mjs";

const { downloads, release, fail } = globalThis.pageoneBoot;
const absolute = (path) => new URL(path, location.href).href;
const begun = new Map(Object.entries(downloads).map(([path, response]) => [absolute(path), response]));

// Pyodide fetches its own files, and only warns when its WebAssembly cannot be started.
const { fetch } = globalThis;
const { instantiateStreaming } = WebAssembly;
globalThis.fetch = (address, ...rest) => begun.get(String(address)) ?? fetch(address, ...rest);
WebAssembly.instantiateStreaming = async (pending, imports) => {
  try {
    const response = await pending;
    // Streaming insists on the right type, which not every static host sends.
    if (response.headers.get("Content-Type") === "application/wasm") return await instantiateStreaming(response, imports);
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    fail("start", error);
    throw error;
  }
};

const starting = load({
  indexURL: new URL(".", import.meta.url).href,
  stdLibURL: absolute(release.stdlib),
  lockFileContents: release.lock,
  createPyodideModule,
  env: { PYTHONPATH: "/app.zip", PYTHONDONTWRITEBYTECODE: "1" },
  async fsInit(files) {
    files.writeFile("/app.zip", new Uint8Array(await (await downloads[release.app]).arrayBuffer()), { canOwn: true });
  },
}).finally(() => {
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
});

export const loadPyodide = () => starting;
export { version };
