// What PyScript loads as its interpreter: Pyodide, with the game imported. Importing is most of a
// start, so the first start keeps a snapshot of Python's memory, and later ones begin from it.
import { loadPyodide as startPyodide, version } from "../pyodide/pyodide.mjs";

export { version };

// Where it finds this, Pyodide runs Python on a stack of its own. The game has no need of that, and
// Chromium's heap profiler can read past the end of such a stack, which kills the page.
delete WebAssembly.Suspending;

// Only modules that touch no JavaScript, since a snapshot can't hold the page's objects.
const PREPARE = `
import gc
gc.disable()
import ui.preload
gc.freeze()
gc.enable()
`;
// The memory holds what Pyodide found out about the browser, so a newer browser makes it stale.
const MADE_FOR = `${document.getElementById("app").dataset.build} ${navigator.userAgent}`;
const found = find().catch(() => null);

// A snapshot is used only if its label has its hash, this build and this browser.
const labelOf = (hash) => encodeURI(`${hash} ${MADE_FOR}`);

function inWorker(snapshot, ...transferred) {
  const worker = new Worker(fileCache.address("static/checksum.js"));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
    worker.onerror = reject;
    worker.postMessage(snapshot, transferred);
  }).finally(() => worker.terminate());
}

// Null if it is missing, stale or damaged.
async function find() {
  const kept = await fileCache.read(fileCache.snapshot);
  const label = kept?.headers.get("Label");
  if (!label?.endsWith(labelOf(""))) return null;
  const { memory, hash } = await inWorker(await kept.blob());
  return label === labelOf(hash) ? memory : null;
}

async function keep(memory) {
  const { blob, hash } = await inWorker(memory, memory.buffer);
  await fileCache.write(fileCache.snapshot, blob, { Label: labelOf(hash) });
}

async function start(options) {
  await whot.runtimeScript;
  return startPyodide({ ...options, indexURL: fileCache.address("pyodide/") });
}

// Through files, since a snapshot can't be made of a Python that holds JavaScript's objects.
async function addCode(pyodide, blobs) {
  const archives = await Promise.all(blobs.map((it) => it.arrayBuffer()));
  pyodide.FS.mkdirTree("/code");
  for (const [number, archive] of archives.entries()) {
    pyodide.FS.writeFile(`/code/${number}`, new Uint8Array(archive), { canOwn: true });
  }
  pyodide.runPython("__import__('code_importer').add('/code')");
}

async function startFrom(memory, options) {
  const pyodide = await start({ ...options, _loadSnapshot: memory });
  pyodide.runPython("import random; random.seed()"); // Or every start would draw the same numbers.
  document.documentElement.dataset.snapshot = "";
  addEventListener("py:done", () => document.body.hasAttribute("data-ready") || startOver(), {
    once: true,
  });
  return pyodide;
}

// In case it was the snapshot that failed.
async function startOver() {
  await (await fileCache.open()).delete(fileCache.snapshot);
  whot.restartByItself();
}

async function startAfresh(options) {
  const pyodide = await start(options);
  await addCode(pyodide, await whot.firstCode);
  try {
    pyodide.runPython(PREPARE);
    // Given to loadPyodide, this would also put a slow proxy round every object of the page.
    pyodide._api.config._makeSnapshot = true;
    const memory = pyodide.makeMemorySnapshot();
    addEventListener("py:done", () => whot.failed || keep(memory).catch(() => {}), { once: true });
  } catch (error) {
    console.error(error); // If the game is at fault, the page's own script will tell the player.
  }
  return pyodide;
}

export async function loadPyodide(options) {
  const memory = await found;
  const pyodide = await (memory
    ? startFrom(memory, options).catch(() => startAfresh(options))
    : startAfresh(options));
  whot.addCode = (...blobs) => addCode(pyodide, blobs);
  await whot.beforeGame();
  await whot.nameTyped();
  return pyodide;
}
