// Runs first, in any browser however old, and so is written for the oldest. It starts the app, or
// says why it cannot.

(function () {
  /** The smallest WebAssembly module that has a SIMD instruction. */
  var SIMD_MODULE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253,
    15, 253, 98, 11,
  ];

  var root = document.documentElement;

  function hasSimd() {
    return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_MODULE));
  }

  /** Tells whether a worker can be a module. Only a browser where it can reads a worker's type. */
  function hasModuleWorkers() {
    var wasTypeRead = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        wasTypeRead = true;
        return "module";
      },
    });
    try {
      new Worker("http://[", options);
    } catch (ignored) {
      // The address is invalid on purpose, so that nothing is fetched.
    }
    return wasTypeRead;
  }

  /**
   * Finds the notice that is written in the language with `tag`.
   * @param {string} tag
   */
  function noticeIn(tag) {
    return document.querySelector('main[lang="' + tag + '"]');
  }

  /** Shows the notice in the browser's language. The root's class then picks one of its lines. */
  function showNotice() {
    var tag = navigator.language || "";
    var withoutRegion = tag.split("-")[0];
    var fallback = document.querySelectorAll("main[lang]")[0];
    var notice = noticeIn(tag) || noticeIn(withoutRegion) || fallback;
    notice.removeAttribute("hidden");
  }

  function startApp() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = root.getAttribute("data-start") || "";
    script.onerror = function () {
      root.className = "failed";
    };
    document.head.appendChild(script);
  }

  showNotice();
  if (hasSimd() && hasModuleWorkers()) {
    startApp();
  } else {
    root.className = "old";
  }
})();
