// Says why a start has failed or stalled. It stands inside the page, ahead of all that could be cut off, and is written
// in old JavaScript so that an old browser can read it.
window.pageoneWatchdog = (function () {
  var WORDS = {
    ja: {
      old: "このブラウザは古くて、動かせません。iOS 16.4、Safari 16.4、Chrome 112、Firefox 113 以降が必要です。スマホやブラウザをアップデートしてください。",
      noWasm: "このブラウザでは WebAssembly が止められています。iPhoneのロックダウンモードなら、このサイトを対象から外してください。",
      download: "ダウンロードできませんでした。インターネットにつながっているか、確かめてください。",
      stalled: "ダウンロードが止まっています。電波のよいところで、もう一度試してください。",
      start: "ゲームを始められませんでした。ほかのタブやアプリを閉じて、もう一度試してください。",
      retry: "もう一度試す",
    },
    en: {
      old: "This browser is too old. The game needs iOS 16.4, Safari 16.4, Chrome 112, Firefox 113 or newer. Update the phone or the browser.",
      noWasm: "WebAssembly is switched off in this browser. If an iPhone is in Lockdown Mode, exclude this site from it.",
      download: "The download failed. Check your connection.",
      stalled: "The download has stalled. Check your connection, and try again.",
      start: "The game could not start. Close other tabs and apps, and try again.",
      retry: "Try again",
    },
  };
  var QUIET_SECONDS = { stalled: 10, start: 60 };
  var panel = document.getElementById("loading");
  var problem = document.getElementById("loading-problem");
  var retry = document.getElementById("loading-retry");
  var awaited = "stalled";
  var quiet = 0;
  var watchdog = { language: /^ja/.test(navigator.language) ? "ja" : "en", failed: false };

  function show(kind, detail) {
    var words = WORDS[watchdog.language];
    problem.textContent = kind ? words[kind] + (detail ? " (" + String(detail).trim().split("\n").pop() + ")" : "") : "";
    panel.classList.toggle("failed", !!kind);
    retry.textContent = words.retry;
    retry.hidden = !kind || kind === "old";
  }

  watchdog.fail = function (kind, detail) {
    if (!watchdog.failed) show(kind, detail);
    watchdog.failed = true;
  };

  // A stall is not final: its words go when something arrives after all.
  watchdog.progress = function () {
    if (quiet >= QUIET_SECONDS[awaited] && !watchdog.failed) show("");
    quiet = 0;
  };

  watchdog.downloaded = function () {
    watchdog.progress();
    awaited = "start";
  };

  // Ticks are counted instead of time, so that a busy or sleeping phone does not look like a stalled one.
  var ticking = setInterval(function () {
    if (!document.hidden && ++quiet === QUIET_SECONDS[awaited] && !watchdog.failed) show(awaited);
  }, 1000);

  // A browser that passes the tests below can read our scripts, so a syntax error means that one was cut short.
  function onError(event) {
    if (event.target.src || event.target.rel === "stylesheet") watchdog.fail("download", event.target.src || event.target.href);
    else if (event.error) watchdog.fail(event.error instanceof SyntaxError ? "download" : "start", event.error);
  }

  watchdog.stop = function () {
    clearInterval(ticking);
    removeEventListener("error", onError, true);
    panel.remove();
  };

  addEventListener("error", onError, true);
  addEventListener("DOMContentLoaded", function () {
    if (!window.pageoneBoot) watchdog.fail("download");
  });
  retry.onclick = function () {
    location.reload();
  };
  if (!window.DecompressionStream || !window.CSS || !CSS.supports("container-type", "size")) watchdog.fail("old");
  else if (!window.WebAssembly) watchdog.fail("noWasm");
  return watchdog;
})();
