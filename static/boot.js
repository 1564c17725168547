// Runs before Python: checks the browser, downloads the runtime with a progress bar, and says so
// if that fails. Written in ES5 so that a browser too old for the game can still be told.
(function () {
  "use strict";

  var STALL_SECONDS = 30; // With no byte received for this long, offer to try again.
  var START_SECONDS = 90; // A slow phone needs a good while to start Python.
  var body = document.body;
  var realFetch = window.fetch;
  var watchdog;

  function byId(id) {
    return document.getElementById(id);
  }

  function ready() {
    return body.hasAttribute("data-ready");
  }

  function showTrouble(kind, detail) {
    var messages = byId("trouble").querySelectorAll("[data-trouble]");
    for (var i = 0; i < messages.length; i++) {
      messages[i].hidden = messages[i].getAttribute("data-trouble") !== kind;
    }
    byId("trouble").hidden = !kind;
    byId("trouble-detail").textContent = detail || "";
    byId("retry").hidden = kind === "old" || kind === "file";
    if (kind) byId("trouble").setAttribute("data-error", "");
    else byId("trouble").removeAttribute("data-error");
  }

  function failed() {
    return body.getAttribute("data-screen") === "failed";
  }

  function fail(kind, detail) {
    if (failed()) return;
    clearTimeout(watchdog);
    body.setAttribute("data-screen", "failed");
    body.removeAttribute("data-turn");
    showTrouble(kind, detail);
  }

  function failToLoad(error) {
    if (!ready()) fail("load", String((error && error.message) || error));
  }

  // A stall is not a failure: the download goes on, and the message goes if it recovers.
  function expectProgress(seconds) {
    if (failed()) return;
    clearTimeout(watchdog);
    showTrouble(null);
    watchdog = setTimeout(function () {
      if (!ready()) showTrouble("slow");
    }, seconds * 1000);
  }

  // Stand-ins for Pyodide's floor: Chrome 112, Safari 16.4, Firefox 112.
  function modernEnough() {
    try {
      new RegExp("(?<=a)b");
      return Boolean(
        WebAssembly.instantiate && WebAssembly.Tag && window.HTMLDialogElement &&
        window.ReadableStream && "inert" in body && CSS.supports("container-type", "size")
      );
    } catch (error) {
      return false;
    }
  }

  function download(file, onBytes) {
    return realFetch(file.url).then(function (response) {
      if (!response.ok) throw new Error(file.path + ": HTTP " + response.status);
      var reader = response.body.getReader();
      var chunks = [];
      return reader.read().then(function more(step) {
        if (!step.done) {
          chunks.push(step.value);
          onBytes(step.value.length);
          return reader.read().then(more);
        }
        // Our own type, because a server that mislabels wasm would hang the start.
        var type = { wasm: "application/wasm", js: "text/javascript" }[file.path.split(".").pop()];
        var blob = new Blob(chunks, { type: type || "" });
        // Text is let off, because some hosts and proxies rewrite it harmlessly.
        if (/\.(zip|wasm)$/.test(file.path) && blob.size !== file.size) {
          throw new Error(file.path + " arrived damaged");
        }
        return blob;
      });
    });
  }

  function addScript(source, type) {
    return new Promise(function (resolve, reject) {
      var script = document.createElement("script");
      script.type = type;
      script.src = source;
      script.onload = resolve;
      script.onerror = function () {
        reject(new Error(source + " did not load"));
      };
      document.head.appendChild(script);
    });
  }

  function load() {
    var files = JSON.parse(byId("downloads").textContent);
    var waiting = {};
    var total = 0;
    var received = 0;

    function onBytes(count) {
      received += count;
      var percent = Math.min(100, Math.floor((100 * received) / total));
      byId("progress").value = percent;
      byId("percent").textContent = percent + "%";
      expectProgress(STALL_SECONDS);
    }

    function take(path) {
      var address = new URL(path, location.href).href;
      var blob = waiting[address];
      delete waiting[address];
      return blob;
    }

    var downloads = files.map(function (file) {
      total += file.size;
      return (waiting[new URL(file.path, location.href).href] = download(file, onBytes));
    });
    Promise.all(downloads).then(function () {
      byId("loading").setAttribute("data-stage", "start");
      expectProgress(START_SECONDS);
    }, failToLoad);

    // Pyodide and PyScript ask for these same files; give them the copies already on their way.
    window.fetch = function (resource, options) {
      var blob = take(resource.url || resource);
      if (!blob) return realFetch(resource, options);
      return blob.then(function (data) {
        return new Response(data);
      });
    };

    expectProgress(STALL_SECONDS);
    take("pyodide/pyodide.asm.js")
      .then(function (blob) {
        return addScript(URL.createObjectURL(blob), "text/javascript");
      })
      .then(function () {
        return addScript("pyscript/core.js", "module");
      })
      .catch(failToLoad);
  }

  window.whotFailed = fail;
  byId("retry").onclick = function () {
    location.reload();
  };
  if (location.protocol === "file:") return fail("file");
  if (!modernEnough()) return fail("old");
  window.addEventListener("unhandledrejection", function (event) {
    failToLoad(event.reason);
  });
  window.addEventListener("py:done", function () {
    window.fetch = realFetch;
    clearTimeout(watchdog);
    if (ready()) showTrouble(null);
    else failToLoad("Python did not start");
  });
  load();
})();
