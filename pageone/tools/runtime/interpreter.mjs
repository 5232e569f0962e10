// PyScript's "interpreter": Pyodide, started as soon as this module loads, on the downloads that boot.js began.
import { loadPyodide as load, version } from "./pyodide.mjs";
import createPyodideModule from "./pyodide.asm.mjs";

const { release, wasm, fail } = globalThis.pageoneBoot;

// Pyodide is handed the module that is already being compiled. It would only warn of a failure, and then wait for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (response, imports) => {
  const module = await wasm;
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    fail(error);
    throw error;
  });
  return { module, instance };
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
