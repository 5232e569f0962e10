// PyScript's "interpreter": Pyodide, started as soon as this module loads, on the downloads that boot.js began.
import { loadPyodide as load, version } from "./pyodide.mjs";
import createPyodideModule from "./pyodide.asm.mjs";

const { release, fail } = globalThis.pageoneBoot;

// Pyodide only warns when its WebAssembly cannot be started, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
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
  stdLibURL: release.stdlib,
  lockFileContents: release.lock,
  createPyodideModule,
  env: { PYTHONPATH: "/app.zip", PYTHONDONTWRITEBYTECODE: "1" },
  async fsInit(files) {
    files.writeFile("/app.zip", new Uint8Array(await (await fetch(release.app)).arrayBuffer()), { canOwn: true });
  },
}).finally(() => {
  WebAssembly.instantiateStreaming = instantiateStreaming;
});

export const loadPyodide = () => starting;
export { version };
