// Fetches the site's files over a bad connection. Shared by the page and the service worker.
self.downloads = (() => {
  const LANES = 3; // A cut loses only what is on its way, so little is.
  const SILENCE = 20_000; // Milliseconds without a byte, after which the connections are dead.
  const WAITS = [0, 250, 500, 1000, 2000, 4000]; // Before each new try.
  const QUICK_TRIES = 4; // When a game is waiting, and can say what it lacks.
  const queue = [];
  const running = new Set();
  let free = LANES;
  let lanesClear = Promise.resolve();
  let watchdog;

  function inLane(work) {
    const done = takeLane(work);
    lanesClear = lanesClear.then(() => done).then(() => {});
    return done;
  }

  // The game's small archives are asked for all at once, as soon as Python's own files are in.
  // They then go on arriving while Python's start blocks the page.
  const afterLanes = (work) => lanesClear.then(work);

  async function takeLane(work) {
    if (free) free--;
    else await new Promise((resolve) => queue.push(resolve));
    try {
      return await work();
    } finally {
      if (queue.length) queue.shift()();
      else free++;
    }
  }

  // Mobile data often dies without an error.
  function expectBytes() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      for (const attempt of running) attempt.abort();
    }, SILENCE);
  }

  async function isWhole(piece, bytes) {
    if (!crypto.subtle) return bytes.byteLength === piece.size; // Without HTTPS there is no hashing.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hex = [...digest].map((it) => it.toString(16).padStart(2, "0"));
    return hex.join("").startsWith(piece.hash);
  }

  // Gives `bytes`, or else `fault` and what is known of it.
  async function attempt(piece, url, cache, onProgress) {
    const control = new AbortController();
    let size = 0;
    running.add(control);
    expectBytes();
    try {
      const response = await fetch(url, { cache, signal: control.signal });
      if (!response.ok) return { fault: `HTTP ${response.status}` };
      const counter = new TransformStream({
        transform(chunk, stream) {
          size += chunk.length;
          onProgress(size);
          expectBytes();
          stream.enqueue(chunk);
        },
      });
      const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
      return (await isWhole(piece, bytes)) ? { bytes } : { fault: "damaged", wrongSize: size };
    } catch {
      return { fault: size ? "cut off" : "no connection", costless: !size };
    } finally {
      running.delete(control);
    }
  }

  // The browser's cache may have the file, or an error or another version in its place. So later
  // tries go past it, and every second one past any cache on the way as well.
  async function persist(piece, onProgress, patient) {
    const limit = patient ? WAITS.length : QUICK_TRIES;
    for (let tries = 0, failures = 0, last = {}; ; tries++) {
      const url = tries && tries % 2 === 0 ? fileCache.key(piece) : fileCache.address(piece.path);
      const result = await attempt(piece, url, tries ? "reload" : "force-cache", onProgress);
      if (result.bytes) return result.bytes;
      // The same wrong file twice is what the server has, and more tries would only spend data.
      const settled = tries > 1 && "wrongSize" in result && result.wrongSize === last.wrongSize;
      if (!(patient && result.costless)) failures++;
      if (settled || failures > limit) throw new Error(`${piece.path}: ${result.fault}`);
      last = result;
      await new Promise((resolve) => setTimeout(resolve, WAITS[tries] ?? WAITS.at(-1)));
    }
  }

  // A large file comes in parts, each kept as it arrives. `patient` waits out a lost connection.
  async function fetchWhole(file, { onProgress = () => {}, patient = false } = {}) {
    const pieces = fileCache.partsOf(file) ?? [file];
    const arrived = pieces.map(() => 0);
    const schedule = file.path.startsWith("code/") ? afterLanes : inLane;
    let failure;

    function fetchPiece(piece, index) {
      const count = (bytes) => {
        arrived[index] = Math.max(arrived[index], Math.min(bytes, piece.size));
        onProgress(arrived.reduce((a, b) => a + b));
      };
      return schedule(async () => {
        if (failure) return null;
        try {
          const kept = file.parts && (await fileCache.blob(fileCache.key(piece)));
          // Copied, since a kept part may be dropped from the cache before the whole is read.
          const bytes = await (kept ? kept.arrayBuffer() : persist(piece, count, patient));
          if (file.parts && !kept) await fileCache.write(fileCache.key(piece), bytes);
          count(piece.size);
          return bytes;
        } catch (error) {
          failure ??= error;
          return null;
        }
      });
    }

    const parts = await Promise.all(pieces.map(fetchPiece));
    if (failure) throw failure;
    // Our own type, because a server that mislabels a file could hang the start.
    return new Blob(parts, { type: file.type });
  }

  return { fetchWhole };
})();
