// Runs first, in any browser however old, so it is written for the oldest: it starts the app, or says why it cannot.

(function () {
  /** @returns {boolean} whether the browser so much as looks at a worker's type */
  function hasModuleWorkers() {
    var looked = false;
    try {
      new Worker(
        "http://[",
        Object.defineProperty({}, "type", {
          get: function () {
            looked = true;
            return "module";
          },
        })
      );
    } catch (ignored) {
      // The address is none on purpose, so that nothing is fetched.
    }
    return looked;
  }

  // The least WebAssembly module that has a SIMD instruction.
  var simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253,
    15, 253, 98, 11,
  ];
  var able =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    hasModuleWorkers();
  var root = document.documentElement;
  var notes = document.querySelectorAll("main[lang]");
  var wanted = (navigator.language || "").split("-")[0];
  var note = document.querySelector('main[lang="' + wanted + '"]') || notes[0];
  note.removeAttribute("hidden");
  if (!able) {
    root.className = "old";
    return;
  }
  var script = document.createElement("script");
  script.type = "module";
  script.src = root.getAttribute("data-start") || "";
  script.onerror = function () {
    root.className = "failed";
  };
  document.head.appendChild(script);
})();
