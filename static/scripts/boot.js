// Fetches the runtime with a progress bar, starts PyScript, and sets up offline play.
(() => {
  if (whot.failed) return;
  const STALL_SECONDS = 30; // With no byte received for this long, offer to try again.
  const START_SECONDS = 90; // A slow phone needs a good while to start Python.
  const { body, documentElement: root } = document;
  const files = JSON.parse(document.getElementById("files").textContent);
  const named = (path) => files.find((file) => file.path === path);
  const ready = () => body.hasAttribute("data-ready");
  const realFetch = window.fetch;
  const obtained = new Map();
  let watchdog;

  function failToLoad(error) {
    if (!ready()) whot.fail("load", String(error?.message ?? error));
  }

  // A stall is not a failure: the download goes on, and the message goes if it recovers.
  function expectProgress(seconds) {
    clearTimeout(watchdog);
    if (whot.failed) return;
    if (body.hasAttribute("data-slow")) whot.showTrouble(null);
    body.removeAttribute("data-slow");
    if (!seconds) return;
    watchdog = setTimeout(() => {
      if (whot.failed) return;
      body.setAttribute("data-slow", "");
      whot.showTrouble("slow");
    }, seconds * 1000);
  }

  // In a worker, so that the menu stays alive.
  async function unpack(file, packed) {
    const script = URL.createObjectURL(await obtain(named("static/unpack.js")));
    const worker = new Worker(script);
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(data));
        worker.onerror = reject;
        worker.postMessage({ packed, type: file.type });
      });
    } finally {
      worker.terminate();
      URL.revokeObjectURL(script);
    }
  }

  async function fetchOrFind(file, onBytes) {
    const packed = file.path.endsWith(".xz");
    const keptAs = packed ? shelf.unpackedKey(file) : shelf.key(file);
    let blob = await (await shelf.read(keptAs))?.blob().catch(() => null);
    if (blob) return blob;
    // An update is left packed by the service worker.
    blob = (await (await shelf.read(shelf.key(file)))?.blob()) ?? (await shelf.fetchWhole(file, onBytes));
    if (packed) blob = await unpack(file, blob);
    if ((await shelf.write(keptAs, blob)) && packed) (await shelf.open()).delete(shelf.key(file));
    return blob;
  }

  function obtain(file, onBytes) {
    if (!obtained.has(file)) {
      obtained.set(file, fetchOrFind(file, onBytes).finally(() => obtained.delete(file)));
    }
    return obtained.get(file);
  }

  function addScript(src, type) {
    return new Promise((onload, reject) => {
      const onerror = () => reject(new Error(`${src} did not load`));
      document.head.append(Object.assign(document.createElement("script"), { type, src, onload, onerror }));
    });
  }

  async function keepForOffline() {
    try {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      if (!(await shelf.open())) throw new Error("no storage");
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !navigator.serviceWorker.controller) {
          root.dataset.offline = "no";
        }
      });
    } catch {
      if (!navigator.serviceWorker?.controller) root.dataset.offline = "no";
    }
  }

  async function load() {
    root.dataset.painted = "";
    const wanted = files.filter((file) => file.group === "boot");
    const total = wanted.reduce((sum, file) => sum + file.size, 0);
    const received = new Map();

    function count(file, bytes) {
      received.set(file, Math.min(file.size, (received.get(file) ?? 0) + bytes));
      const percent = Math.floor((100 * [...received.values()].reduce((a, b) => a + b)) / total);
      for (const bar of document.querySelectorAll("progress")) bar.value = percent;
      for (const text of document.querySelectorAll(".percent")) text.textContent = `${percent}%`;
      expectProgress(STALL_SECONDS);
    }

    expectProgress(STALL_SECONDS);
    const outcomes = await Promise.allSettled(
      wanted.map(async (file) => {
        const blob = await obtain(file, (bytes) => count(file, bytes));
        count(file, file.size);
        return [shelf.address(file.path.replace(/\.xz$/, "")), blob];
      }),
    );
    // Only now, so that trying again has as little as possible left to fetch.
    const broken = outcomes.find((it) => it.status === "rejected");
    if (broken) throw broken.reason;
    const blobs = new Map(outcomes.map((it) => it.value));
    body.dataset.stage = "start";
    expectProgress(START_SECONDS);
    keepForOffline();

    // Pyodide and PyScript ask for these same files, unpacked. Give them the copies at hand.
    window.fetch = (resource, options) => {
      const blob = blobs.get(shelf.address(resource.url ?? resource));
      return blob ? Promise.resolve(new Response(blob)) : realFetch(resource, options);
    };
    const glue = blobs.get(shelf.address("pyodide/pyodide.asm.js"));
    await addScript(URL.createObjectURL(glue), "text/javascript");
    await addScript("pyscript/core.js", "module");
  }

  whot.obtain = (path) => obtain(named(path));
  whot.keepQrParts = () => Promise.allSettled(files.filter((it) => it.group === "qr").map((it) => obtain(it)));

  addEventListener("unhandledrejection", (event) => failToLoad(event.reason));
  addEventListener("py:done", () => {
    window.fetch = realFetch;
    expectProgress(0);
    failToLoad("Python did not start");
  });

  // On a first visit, nothing competes with the menu for the network until it has been painted.
  let started;
  const start = () => (started ??= load().catch(failToLoad));
  if (navigator.serviceWorker?.controller || document.hidden) start();
  else new PerformanceObserver(start).observe({ type: "paint", buffered: true });
  setTimeout(start, 1000);
})();
