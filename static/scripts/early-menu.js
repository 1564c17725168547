// Lets the menu and the rules be used while Python loads. Python takes over from `whot.early`.
(() => {
  if (whot.failed) return;
  const { body } = document;
  const menu = document.getElementById("menu");
  const waiting = () => !body.hasAttribute("data-ready") && !whot.failed;

  function offer(name, value) {
    const field = menu.elements.namedItem(name);
    if (field && [...(field.options ?? field)].some((it) => it.value === value)) field.value = value;
    menu.dataset.mode = menu.elements.mode.value;
  }

  function wait(action) {
    whot.early.action = action;
    body.dataset.screen = "loading";
  }

  try {
    menu.toggleAttribute("data-resumable", localStorage.getItem("whot.game") !== null);
    const { table, name, avatar } = JSON.parse(localStorage.getItem("whot.settings"));
    for (const setting in table) offer(setting, table[setting]);
    menu.elements.namedItem("name").value = name;
    menu.querySelector(".own-face use").setAttribute("href", `#avatar-${avatar}`);
  } catch {
    // Nothing stored, or nothing readable. Python says which.
  }
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name !== "name") offer(name, value);
  }
  if (history.state === "resume") wait("resume");
  else if (location.hash.includes("WHOT")) wait(null);
  history.replaceState(null, "");

  menu.addEventListener("input", ({ target }) => {
    if (!waiting()) return;
    whot.early.changes[target.name] = target.value;
    menu.dataset.mode = menu.elements.mode.value;
  });
  menu.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("click", ({ target }) => {
    const action = waiting() && target.closest("[data-action]")?.dataset.action;
    if (["solo", "host", "join", "resume"].includes(action)) wait(action);
    if (action === "cancel") target.closest("dialog").close();
    if (action === "rules") {
      const rules = document.getElementById("rules").content.firstElementChild.cloneNode(true);
      rules.onclose = () => rules.remove();
      body.appendChild(rules).showModal();
    }
  });
})();
