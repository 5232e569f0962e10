// What must happen before Python exists: paint the home screen, show the download, keep early taps, explain a failure.
// The build puts a RELEASE constant above this line.
const WORDS = {
  ja: {
    loading: "じゅんびしています…",
    kept: "じゅんびができたら、すぐはじまります…",
    retry: "もう一度ためす",
    download: "ダウンロードできませんでした。インターネットにつながっているか、たしかめてください。",
    start: "このブラウザでは動かせませんでした。Safari 16.4、Chrome 112、Firefox 112 以降が必要です。",
  },
  en: {
    loading: "Getting ready…",
    kept: "It will begin as soon as it is ready…",
    retry: "Try again",
    download: "The download failed. Check your connection.",
    start: "The game could not start in this browser. It needs Safari 16.4, Chrome 112, Firefox 112 or newer.",
  },
};
const byId = (id) => document.getElementById(id);
const root = document.documentElement;
const storagePrefix = `pageone:${new URL(".", location.href).pathname}:`;
const browserLanguage = navigator.language.startsWith("ja") ? "ja" : "en";

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(storagePrefix + key));
  } catch {
    return null; // Python will say what is wrong
  }
}

const preferences = stored("preferences");
const link = new URLSearchParams(location.hash.slice(1));
const language = [link.get("lang"), preferences?.settings?.lang, browserLanguage].find((code) => code === "ja" || code === "en");
const words = WORDS[language];
const taps = [];
let failed = false;

function fail(kind, detail) {
  if (failed || root.hasAttribute("data-ready")) return;
  failed = true;
  byId("loading").classList.add("failed");
  byId("loading-words").textContent = `${words[kind]} (${String(detail).trim().split("\n").pop()})`;
  byId("loading-bar").hidden = true;
  Object.assign(byId("loading-retry"), { hidden: false, textContent: words.retry, onclick: () => location.reload() });
}

// Downloads begin now and side by side; when Pyodide and PyScript fetch a file, they get the one under way.
const realFetch = fetch.bind(globalThis);
let received = 0;
const total = Object.values(RELEASE.sizes).reduce((sum, size) => sum + size);

async function count(response) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    byId("loading-bar").value = (0.9 * received) / total; // the rest is Python starting
  }
}

async function download(path) {
  try {
    const response = await realFetch(path);
    if (!response.ok) throw new Error(`${response.status} ${path}`);
    if (navigator.serviceWorker?.controller) byId("loading-bar").value = 0.9;
    else count(response.clone()).catch((error) => fail("download", error));
    return path.endsWith(".bin") ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response;
  } catch (error) {
    fail("download", error);
    return new Promise(() => {});
  }
}

const absolute = (path) => new URL(path, location.href).href;
const downloads = new Map(Object.keys(RELEASE.sizes).map((path) => [absolute(path), download(path)]));
globalThis.fetch = (address, ...rest) => downloads.get(absolute(address)) ?? realFetch(address, ...rest);

// Compiling runs on another thread while this one paints. Streaming insists on a type that not every host sends.
const wasm = downloads
  .get(absolute(RELEASE.wasm))
  .then(async (response) => (response.headers.get("Content-Type") === "application/wasm" ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer())));
wasm.catch((error) => fail(error instanceof TypeError || error.name === "AbortError" ? "download" : "start", error));

function keepTap(event) {
  const control = event.target.closest("[data-action]");
  if (!control || failed) return;
  const { action, value = "" } = control.dataset;
  if (control.classList.contains("waiting") && !control.hasAttribute("aria-pressed")) return;
  taps.push([action, value]);
  for (const other of control.closest(".segments")?.children ?? []) other.setAttribute("aria-pressed", other === control);
  if (control.hasAttribute("aria-pressed")) return;
  control.classList.add("waiting");
  byId("loading-words").textContent = words.kept;
}

function paintHome() {
  root.lang = language;
  root.dataset.theme = preferences?.settings?.theme ?? "auto";
  const home = byId(`home-${language}`).content.cloneNode(true);
  // The painted form shows the usual set-up. Where it may differ, nothing is marked until Python knows.
  if (preferences || location.hash) for (const on of home.querySelectorAll("[aria-pressed]")) on.setAttribute("aria-pressed", false);
  const game = link.get("game") ?? RELEASE.mainGame;
  if (game !== RELEASE.mainGame) home.querySelector(".hero").classList.add("unknown");
  const last = game === RELEASE.mainGame && preferences?.setups?.at?.(-1)?.game;
  if (!stored(`save:${game}`) && !(last && stored(`save:${last}`))) home.querySelector("[data-action=resume]").remove();
  byId("app").append(home);
  byId("loading-words").textContent = words.loading;
}

globalThis.pageoneBoot = {
  storagePrefix,
  browserLanguage,
  release: RELEASE,
  wasm,
  fail,
  handOver() {
    globalThis.fetch = realFetch;
    downloads.clear();
    removeEventListener("click", keepTap);
    byId("loading").remove();
    return taps;
  },
};

paintHome();
addEventListener("click", keepTap);
addEventListener("error", (event) => (event.target.src ? fail("download", event.target.src) : event.error && fail("start", event.error)), true);
addEventListener("unhandledrejection", ({ reason }) => fail(/fetch|import|load/i.test(reason) ? "download" : "start", reason));

// PyScript opens an IndexedDB for packages, of which this site has none, and never boots if the browser refuses it.
// So where storage is blocked, it is given a database that is always empty.
function storageIsBlocked() {
  try {
    return !(localStorage && indexedDB);
  } catch {
    return true;
  }
}

if (storageIsBlocked()) {
  const answer = (result) => {
    const request = { result };
    setTimeout(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });
}

// Where it can, Pyodide runs Python on switched stacks (JSPI), which the game has no use for. Chromium's heap profiler,
// which it turns on at random, reads past the end of such a stack and crashes the tab.
delete WebAssembly.Suspending;
delete WebAssembly.Suspender;

// All at once, so that none waits to be discovered by the one that imports it.
Promise.all(RELEASE.modules.map((path) => import(absolute(path)))).catch((error) => fail(error instanceof SyntaxError ? "start" : "download", error));
