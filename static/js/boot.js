// What must happen before Python exists: download it, paint the home screen, fill the wait, and keep early taps.
// The build puts a RELEASE constant above this line, and the script of workarounds.js.
const WORDS = {
  ja: { loading: "準備しています…", kept: "準備ができたら、すぐ始まります…" },
  en: { loading: "Getting ready…", kept: "It will begin as soon as it is ready…" },
};
const LONG_WAIT = 2000;
const watchdog = pageoneWatchdog;
const byId = (id) => document.getElementById(id);
const absolute = (path) => new URL(path, location.href).href;
const root = document.documentElement;
const storagePrefix = `pageone:${new URL(".", location.href).pathname}:`;
const browserLanguage = watchdog.language;
const restoring = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
const inLine = navigator.userAgent.includes(" Line/");

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(storagePrefix + key));
  } catch {
    return null; // Python will say what is wrong
  }
}

// Only a guess for the first paint. Python reads the link properly.
const link = location.hash + location.search;
const linked = (key) => link.toLowerCase().match(`[#?&;]${key}=([a-z-]+)`)?.[1];
const preferences = stored("preferences");
const game = linked("game") ?? RELEASE.mainGame;
const language = [linked("lang"), preferences?.settings?.lang, browserLanguage].find((code) => code === "ja" || code === "en");
const taps = [];
const total = Object.values(RELEASE.sizes).reduce((sum, size) => sum + size);
let received = 0;

async function count(response, path) {
  const reader = response.body.getReader();
  let size = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    size += chunk.value.length;
    received += chunk.value.length;
    watchdog.progress();
    if (byId("loading-bar")) byId("loading-bar").value = (0.9 * received) / total; // the rest is Python starting
  }
  if (size < RELEASE.sizes[path]) throw new Error(`${size} of ${RELEASE.sizes[path]} bytes: ${path}`);
}

// Downloads begin now and side by side; when Pyodide and PyScript fetch a file, they get the one under way.
function downloadAll() {
  const realFetch = fetch.bind(globalThis);
  // Counting copies every byte, which a start from the cache can do without.
  const cached = navigator.serviceWorker?.controller ? caches.match(RELEASE.wasm).catch(() => null) : null;
  const arrivals = [];
  const downloads = new Map();
  for (const path of Object.keys(RELEASE.sizes)) {
    const opened = realFetch(path).then(async (response) => {
      if (!response.ok) throw new Error(`${response.status} ${path}`);
      return { response, counted: (await cached) ? null : count(response.clone(), path) };
    });
    arrivals.push(opened.then(({ counted }) => counted));
    const unpacked = ({ response }) => (path.endsWith(".bin") ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response);
    downloads.set(absolute(path), opened.then(unpacked));
  }
  globalThis.fetch = (address, ...rest) => downloads.get(absolute(address)) ?? realFetch(address, ...rest);
  const arrived = Promise.all(arrivals).catch((error) => watchdog.fail("download", error));
  return { arrived, release: () => (downloads.clear(), (globalThis.fetch = realFetch)) };
}

// Streaming insists on a type that not every host sends.
async function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm" ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

function keepTap(event) {
  const control = event.target.closest("[data-action]");
  if (!control || watchdog.failed) return;
  const { action, value = "" } = control.dataset;
  if (control.classList.contains("waiting") && !control.hasAttribute("aria-pressed")) return;
  taps.push([action, value]);
  if (control.hasAttribute("aria-pressed")) {
    for (const other of control.parentElement.querySelectorAll("[aria-pressed]")) other.setAttribute("aria-pressed", other === control);
    return;
  }
  control.classList.add("waiting");
  byId("loading-words").textContent = WORDS[language].kept;
}

const template = (name) => byId(`${name}-${language}`)?.content.cloneNode(true) ?? "";

function paintHome() {
  root.lang = language;
  root.dataset.theme = preferences?.settings?.theme ?? "auto";
  byId("loading-words").textContent = WORDS[language].loading;
  if (restoring && /"screen":"(?!home"|dialog")/.test(history.state)) return; // the reload is of another screen
  if (/[#?&](puzzle|daily)=/.test(link)) return; // so is the link
  const home = template("home");
  // The painted form shows the usual set-up. Where it may differ, nothing is marked until Python knows.
  if (preferences || stored("setups") || link || history.state) {
    for (const on of home.querySelectorAll("[aria-pressed]")) on.setAttribute("aria-pressed", false);
    home.querySelector(".what").style.visibility = "hidden";
  }
  if (game !== RELEASE.mainGame) home.querySelector(".hero").classList.add("unknown");
  const last = game === RELEASE.mainGame && preferences?.setups?.at?.(-1)?.game;
  const hasSave = (id) => ["save", "together", "daily", "ladder"].some((slot) => stored(`${slot}:${id}`));
  if (!hasSave(game) && !(last && hasSave(last))) home.querySelector("[data-action=resume]").remove();
  byId("app").append(home);
}

// LINE's own browser keeps nothing for next time, and what it downloads is of no use to the real one.
function offerRealBrowser() {
  const offer = template("real-browser");
  const address = new URL(location.href);
  address.searchParams.set("openExternalBrowser", "1");
  offer.querySelector("a").href = address;
  byId("loading").append(offer);
}

function fillTheWait() {
  if (!received || !byId("loading")) return;
  byId("loading").append(navigator.serviceWorker && !inLine ? template("only-once") : "", template(`how-to-${game}`));
}

function boot() {
  const downloads = downloadAll();
  // A failure is explained only after the downloads have ended, since a broken one makes everything else fail too.
  const fail = (error) => downloads.arrived.then(() => watchdog.fail(error instanceof WebAssembly.CompileError ? "old" : "start", error));
  const onRejection = ({ reason }) => (/fetch|import/i.test(reason) ? watchdog.fail("download", reason) : fail(reason));
  const wasm = fetch(RELEASE.wasm).then(compile); // on another thread, while this one paints
  wasm.catch(fail);
  globalThis.pageoneBoot = {
    storagePrefix,
    browserLanguage,
    inLine,
    restoring,
    release: RELEASE,
    wasm,
    fail,
    handOver() {
      downloads.release();
      removeEventListener("click", keepTap);
      removeEventListener("unhandledrejection", onRejection);
      watchdog.stop();
      return taps;
    },
  };
  paintHome();
  if (inLine) offerRealBrowser();
  setTimeout(fillTheWait, LONG_WAIT);
  addEventListener("click", keepTap);
  addEventListener("unhandledrejection", onRejection);
  applyWorkarounds();
  // All at once, so that none waits to be discovered by the one that imports it.
  const modules = RELEASE.modules.map((path) => import(absolute(path)).then(watchdog.progress));
  Promise.all([downloads.arrived, ...modules]).then(watchdog.downloaded, (error) => watchdog.fail("download", error));
}

watchdog.language = language;
watchdog.progress();
if (!getComputedStyle(root).getPropertyValue("--styles-complete")) watchdog.fail("download");
if (!watchdog.failed) boot();
