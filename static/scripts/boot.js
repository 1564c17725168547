// Fetches the runtime with a progress bar, starts PyScript, and sets up offline play.
(() => {
  if (whot.failed) return;
  const STALL_SECONDS = 30; // With no byte received for this long, offer to try again.
  const START_SECONDS = 90; // A slow phone needs a good while to start Python.
  const REDRAW_MILLISECONDS = 250; // Each new figure on the bar costs a layout and a paint.
  const IDLE_SECONDS = 10;
  const REST_DELAY = 1000; // Milliseconds that a first game has to itself.
  const SCRIPTS = /^(pyscript\/|pyodide\/pyodide\.mjs|static\/interpreter\.js)/;
  const { body, documentElement: root } = document;
  const files = JSON.parse(document.getElementById("files").textContent);
  const named = (path) => files.find((file) => file.path === path);
  const inGroup = (group) => files.filter((file) => file.group === group);
  const ready = () => body.hasAttribute("data-ready");
  const realFetch = window.fetch;
  const obtained = new Map();
  let watchdog;

  function failToLoad(error) {
    if (ready()) return;
    whot.fail("load", String(error?.message ?? error));
    addEventListener("online", () => whot.restart());
  }

  function warn(kind, detail) {
    if (whot.failed || ready()) return;
    body.setAttribute("data-slow", "");
    whot.showTrouble(kind, detail);
  }

  // A stall is not a failure: the download goes on, and the message goes if it recovers.
  function expectProgress(seconds) {
    clearTimeout(watchdog);
    if (whot.failed) return;
    if (body.hasAttribute("data-slow")) whot.showTrouble(null);
    body.removeAttribute("data-slow");
    if (seconds) watchdog = setTimeout(() => warn("slow"), seconds * 1000);
  }

  // In a worker, so that the menu stays alive. It takes one file at a time, and ends when idle.
  let unpacking = Promise.resolve();
  let worker, workerEnds;
  function unpack(file, packed, unpacker) {
    const work = (resolve, reject) => {
      clearTimeout(workerEnds);
      worker ??= new Worker(URL.createObjectURL(unpacker));
      worker.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(data));
      worker.onerror = reject;
      worker.postMessage({ packed, type: file.type });
    };
    const rest = () => {
      workerEnds = setTimeout(() => {
        worker.terminate();
        worker = null;
      }, IDLE_SECONDS * 1000);
    };
    const unpacked = unpacking.then(() => new Promise(work));
    unpacking = unpacked.then(rest, rest);
    return unpacked;
  }

  async function fetchOrFind(file, onProgress) {
    const packed = file.path.endsWith(".xz");
    const keptAs = packed ? fileCache.unpackedKey(file) : fileCache.key(file);
    const kept = await fileCache.blob(keptAs);
    if (kept) return kept;
    const [unpacker, arrived] = await Promise.all([
      packed && obtain(named("static/unpack.js")),
      // An update is left packed by the service worker.
      fileCache
        .blob(fileCache.key(file))
        .then(
          (it) =>
            it ??
            downloads.fetchWhole(file, { onProgress, patient: !ready() || file.group === "rest" }),
        ),
    ]);
    const blob = packed ? await unpack(file, arrived, unpacker) : arrived;
    if ((await fileCache.write(keptAs, blob)) && packed) fileCache.dropPacked(file);
    return blob;
  }

  function obtain(file, onProgress) {
    if (!obtained.has(file)) {
      obtained.set(
        file,
        fetchOrFind(file, onProgress).finally(() => obtained.delete(file)),
      );
    }
    return obtained.get(file);
  }

  function addScript(blob) {
    return new Promise((onload, onerror) => {
      const src = URL.createObjectURL(blob);
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload, onerror }),
      );
    });
  }

  // PyScript imports all of these itself, but would hang without a word if one failed.
  async function startPyScript(downloaded) {
    const scripts = files.filter((file) => SCRIPTS.test(file.path));
    const run = (path) => import(fileCache.address(path));
    try {
      // Its core awaits as it starts, and WebKit would run the plugins too soon if asked at once.
      await Promise.all(
        ["pyscript/core.js", "pyodide/pyodide.mjs", "static/interpreter.js"].map(run),
      );
      await Promise.all(scripts.map((file) => run(file.path)));
    } catch (error) {
      // A page never retries a failed import. Mend the browser's copies, and begin again.
      await downloaded;
      await Promise.all(scripts.map((file) => downloads.fetchWhole(file, { patient: true })));
      if (!(ready() || whot.restartByItself())) throw error;
    }
  }

  async function keepForOffline() {
    try {
      const { installing } = await navigator.serviceWorker.register("sw.js");
      if (!(await fileCache.open())) throw new Error("no storage");
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !navigator.serviceWorker.controller) {
          root.dataset.offline = "no";
        }
      });
    } catch {
      if (!navigator.serviceWorker?.controller) root.dataset.offline = "no";
    }
  }

  // Fails only when every file has had its turn, so that trying again has little left to fetch.
  async function all(promises) {
    await Promise.allSettled(promises);
    return Promise.all(promises);
  }

  const received = new Map(); // Bytes so far, of each file that the progress bar counts.
  let due = null;

  function showProgress() {
    due = null;
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    const total = sum([...received.keys()].map((file) => file.size));
    const percent = Math.floor((100 * sum([...received.values()])) / total);
    for (const bar of document.querySelectorAll("progress")) bar.value = percent;
    for (const text of document.querySelectorAll(".percent")) text.textContent = `${percent}%`;
  }

  async function obtainCounted(file) {
    function count(bytes) {
      received.set(file, bytes);
      if (!due) due = setTimeout(showProgress, REDRAW_MILLISECONDS);
      expectProgress(STALL_SECONDS);
    }
    count(0);
    const blob = await obtain(file, count);
    count(file.size);
    return blob;
  }

  // The rest is the code that a first game doesn't need: see whot/_site/split.py.
  let rest, restAdded, announceRest;
  whot.hasAllCode = false;
  whot.allCode = new Promise((resolve) => {
    announceRest = resolve;
  });

  function fetchRest() {
    rest ??= all(inGroup("rest").map((file) => obtain(file)));
    return rest;
  }

  function addRest() {
    restAdded ??= fetchRest().then(async (blobs) => {
      await whot.addCode(...blobs);
      whot.hasAllCode = true;
      announceRest();
    });
    return restAdded;
  }

  // For a player who is waiting. If it can't be had, the page says so, and this never returns.
  whot.needAllCode = () =>
    addRest().catch(
      (error) => new Promise(() => whot.fail("load", String(error?.message ?? error))),
    );

  // A newcomer who has asked for a game alone gets it before the rest has come.
  const goesAhead = () =>
    whot.isNewcomer &&
    !(navigator.serviceWorker?.controller || location.hash) &&
    ["solo", "lesson"].includes(whot.early.action);

  whot.beforeGame = () =>
    new Promise((resolve) => {
      if (goesAhead()) return resolve();
      addEventListener("click", () => goesAhead() && resolve());
      addRest().then(resolve, recover);
    });

  async function load() {
    root.dataset.painted = "";
    const coming = new Map(
      inGroup("boot").map((file) => [file.path.replace(/\.xz$/, ""), obtainCounted(file)]),
    );
    const downloaded = all([...coming.values()]);
    // Python starts as its files come. If one fails, that is reported below, and Python waits.
    const arrived = (path) => coming.get(path).catch(() => new Promise(() => {}));
    const paths = [...coming.keys()];
    // Pyodide and PyScript ask for these same files, unpacked.
    window.fetch = (resource, options) => {
      const address = fileCache.address(resource.url ?? resource);
      const path = paths.find((it) => fileCache.address(it) === address);
      if (!path || options?.cache) return realFetch(resource, options); // Only ours name a cache.
      return arrived(path).then((blob) => new Response(blob));
    };
    whot.runtimeScript = arrived("pyodide/pyodide.asm.js").then(addScript);
    whot.firstCode = Promise.all(paths.filter((it) => it.startsWith("code/")).map(arrived));
    const started = startPyScript(downloaded);
    started.catch(() => {}); // It is awaited below.
    // Now, since nothing can be asked for once Python is starting. `beforeGame` reports a failure.
    arrived("pyodide/pyodide.asm.wasm").then(() => goesAhead() || fetchRest().catch(() => {}));
    await downloaded;
    body.dataset.stage = "start";
    expectProgress(START_SECONDS);
    await started;
  }

  // The site may have been replaced during the download, and this page's files with it.
  async function recover(error) {
    const replaced = await whot.update();
    if (!(replaced && !ready() && whot.restartByItself())) failToLoad(error);
  }

  whot.obtain = (path) => obtain(named(path));
  whot.keepQrParts = () => Promise.allSettled(inGroup("qr").map((it) => obtain(it)));

  // Kept for the offer after the first win, in place of the browser's own banner.
  whot.installPrompt = null;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    whot.installPrompt = event;
  });

  // Extensions and in-app browsers leave rejections of their own, so none stops the loading.
  addEventListener("unhandledrejection", ({ reason }) => {
    const stack = String(reason?.stack);
    const ours = ["pyscript/", "pyodide/"].some((it) => stack.includes(fileCache.address(it)));
    if (ours || reason instanceof WebAssembly.RuntimeError) warn("load", String(reason));
  });
  addEventListener("py:done", () => {
    window.fetch = realFetch;
    expectProgress(0);
    failToLoad("Python did not start");
    // `needAllCode` reports a failure, if the player comes to need it.
    setTimeout(() => addRest().then(keepForOffline, () => {}), whot.hasAllCode ? 0 : REST_DELAY);
  });

  // On a first visit, nothing competes with the menu for the network until it has been painted.
  let started = false;
  whot.load = () => {
    if (started || whot.held) return;
    started = true;
    load().catch(recover);
  };
  if (navigator.serviceWorker?.controller || document.hidden) {
    whot.load();
  } else {
    // Not "first-paint", which can be the bare background.
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length) whot.load();
    }).observe({ type: "paint", buffered: true });
  }
  setTimeout(whot.load, 1000); // A page that is hidden meanwhile reports no paint.
})();
