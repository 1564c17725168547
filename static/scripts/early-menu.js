// Lets the menu and the rules be used while Python loads. Python takes over from `whot.early`.
(() => {
  if (whot.failed) return;
  const { body } = document;
  const menu = document.getElementById("menu");
  const face = menu.querySelector(".own-face use");
  const waiting = () => !body.hasAttribute("data-ready") && !whot.failed;

  function offer(name, value) {
    const field = menu.elements.namedItem(name);
    if (field && [...(field.options ?? field)].some((it) => it.value === value)) field.value = value;
    follow(name);
  }

  function follow(name) {
    const { mode, hand, language } = menu.elements;
    menu.dataset.mode = mode.value;
    if (name === "preset") hand.value = menu.querySelector("[name=preset]:checked")?.dataset.cards ?? hand.value;
    if (name === "language") whot.speak(language.value);
  }

  function wait(action) {
    whot.early.action = action;
    body.dataset.screen = "loading";
  }

  function nextFace() {
    const faces = [...document.querySelectorAll("[id^=avatar-]")].map((it) => `#${it.id}`);
    const next = faces[(faces.indexOf(face.getAttribute("href")) + 1) % faces.length];
    face.setAttribute("href", next);
    whot.early.changes.avatar = next.replace("#avatar-", "");
  }

  try {
    menu.toggleAttribute("data-resumable", localStorage.getItem("whot.game") !== null);
    const { table, preset, name, avatar, language, lesson_offered } = JSON.parse(localStorage.getItem("whot.settings"));
    menu.toggleAttribute("data-taught", lesson_offered === true);
    if (preset === null) menu.querySelector("[name=preset]").checked = false;
    offer("preset", preset);
    offer("language", language);
    for (const setting in table) offer(setting, table[setting]);
    menu.elements.namedItem("name").value = name;
    face.setAttribute("href", `#avatar-${avatar}`);
  } catch {
    // Nothing stored, or nothing readable. Python says which.
  }
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name !== "name" && name !== "language") offer(name, value);
  }
  if (history.state === "resume") wait("resume");
  else if (/WHOT|^#REVIEW/.test(location.hash)) wait(null);
  history.replaceState(null, "");

  menu.addEventListener("input", ({ target }) => {
    if (!waiting()) return;
    delete whot.early.changes[target.name]; // They are applied in order, and a preset sets the hand.
    whot.early.changes[target.name] = target.value;
    follow(target.name);
  });
  menu.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("click", ({ target }) => {
    const action = waiting() && target.closest("[data-action]")?.dataset.action;
    if (!action) return;
    target.closest("dialog")?.close();
    if (!["rules", "cancel", "avatar", "no-lesson"].includes(action)) wait(action);
    if (action === "avatar") nextFace();
    if (action === "no-lesson") menu.toggleAttribute("data-taught", (whot.early.taught = true));
    if (action === "rules") {
      const rules = document.getElementById(`rules-${document.documentElement.lang}`).content.firstElementChild.cloneNode(true);
      rules.onclose = () => rules.remove();
      body.appendChild(rules).showModal();
    }
  });
})();
