// The site's files, kept in Cache Storage by content. Shared by the page and the service worker.
const shelf = (() => {
  const home = new URL(".", location.href);
  // Named for the sub-path, since several sites may share one origin.
  const open = () => (async () => caches.open(`whot ${home.pathname}`))().catch(() => null);
  const address = (path) => new URL(path, home).href;
  const key = (file) => address(`${file.path}?v=${file.hash}`);

  async function read(name) {
    return (await open())?.match(name).catch(() => undefined);
  }

  // Says whether it was kept: storage may be refused or full.
  async function write(name, blob) {
    return (await open())?.put(name, new Response(blob)).then(() => true, () => false) ?? false;
  }

  async function isWhole(file, blob) {
    if (!crypto.subtle) return blob.size === file.size; // Without HTTPS there is no hashing.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return [...digest].map((it) => it.toString(16).padStart(2, "0")).join("").startsWith(file.hash);
  }

  async function download(file, url, cache, onBytes) {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`${file.path}: HTTP ${response.status}`);
    const chunks = [];
    for (let reader = response.body.getReader(), step; !(step = await reader.read()).done; ) {
      chunks.push(step.value);
      onBytes(step.value.length);
    }
    // Our own type, because a server that mislabels a file could hang the start.
    const blob = new Blob(chunks, { type: file.type });
    return (await isWhole(file, blob)) ? blob : null;
  }

  // The browser's own cache may have the file already; the hash shows whether it is the right one.
  async function fetchWhole(file, onBytes = () => {}) {
    const url = address(file.path);
    const blob = (await download(file, url, "force-cache", onBytes)) ??
      (await download(file, key(file), "reload", onBytes));
    if (!blob) throw new Error(`${file.path} arrived damaged`);
    return blob;
  }

  return { open, address, key, read, write, fetchWhole, unpackedKey: (file) => `${key(file)}&unpacked` };
})();
