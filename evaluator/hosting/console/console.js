// A client of the control API like any other. Goals and reasons reach the page only as text.
"use strict";

const MOST_LISTED = 100;
const byId = (id) => document.getElementById(id);
let tasks = [];
let stores = [];
let current = null; // the path of the open episode or sandbox

// In the fragment, the token is never sent to a server, and it is taken out of the address at once.
if (location.hash.startsWith("#token=")) {
  sessionStorage.token = decodeURIComponent(location.hash.slice("#token=".length));
  history.replaceState(null, "", "/");
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function showOnly(id) {
  for (const other of ["entrance", "picker", "playing"]) byId(other).hidden = other !== id;
  byId("store").hidden = id !== "playing";
}

async function call(method, path, body) {
  const headers = { Authorization: `Bearer ${sessionStorage.token}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body), keepalive: true });
  if (response.status === 401) showOnly("entrance");
  if (!response.ok) throw new Error(response.status === 401 ? "That token is wrong." : (await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

const attempt = (work) => async (event) => {
  event?.preventDefault();
  byId("trouble").hidden = true;
  try {
    await work(event);
  } catch (error) {
    const textContent = error instanceof TypeError ? "The host does not answer." : error.message;
    Object.assign(byId("trouble"), { textContent, hidden: false });
  }
};

function choice(about, goal, start) {
  const button = element("button", "", element("span", "muted", about), element("span", "goal", goal));
  button.addEventListener("click", attempt(start));
  return element("li", "", button);
}

// Not the skill, which would give away a task that cannot be done.
const aboutTask = (task) => [task.store, task.difficulty].filter(Boolean).join(" · ");

function list() {
  const { skill, store, words } = Object.fromEntries(new FormData(byId("filters")));
  const holds = (task) => (word) => `${task.id} ${task.goal}`.toLowerCase().includes(word);
  const found = tasks.filter(
    (task) =>
      (!skill || task.skill === skill) && (!store || task.store === store) && words.toLowerCase().split(/\s+/).every(holds(task)),
  );
  const more = found.length > MOST_LISTED ? `, of which the first ${MOST_LISTED} are listed` : "";
  byId("count").textContent = tasks.length ? `${found.length} of ${tasks.length} tasks${more}` : "";
  byId("filters").hidden = !tasks.length;
  byId("choices").replaceChildren(
    ...found.slice(0, MOST_LISTED).map((task) => choice(aboutTask(task), task.goal, () => open("/episodes", { task: task.id }, task))),
    ...(tasks.length ? [] : stores).map((name) => choice("Open a sandbox", name, () => open("/sandboxes", { store: name }))),
  );
}

async function open(kind, wanted, task) {
  const place = await call("POST", kind, wanted);
  current = `${kind}/${place.id}`;
  byId("about").textContent = task ? aboutTask(task) : "A sandbox, with no task";
  byId("goal").textContent = task?.goal ?? place.store;
  byId("apart").href = place.storefront_url;
  begin();
}

function begin() {
  byId("store").src = byId("apart").href;
  byId("ending").reset();
  byId("ending").hidden = !current.startsWith("/episodes");
  byId("grade").replaceChildren();
  showOnly("playing");
}

function leave() {
  if (current) call("DELETE", current).catch(() => {}); // it may have expired
  current = null;
  byId("store").removeAttribute("src");
  showOnly("picker");
}

async function finish({ target, submitter }) {
  const grade = await call("POST", `${current}/finish`, { answer: target.answer.value, infeasible: submitter.name === "infeasible" });
  const outcome = ({ passed }) => (passed ? "passed" : "failed");
  const checks = grade.checks.map((one) => element("li", "", element("strong", outcome(one), `${one.kind}: ${outcome(one)}`), one.reason));
  const heading = grade.passed ? "Passed" : `Failed, with a score of ${grade.score}`;
  byId("grade").replaceChildren(element("h2", outcome(grade), heading), element("ul", "", ...checks));
  target.hidden = true;
}

async function enter() {
  if (!sessionStorage.token) return showOnly("entrance");
  [tasks, stores] = await Promise.all([call("GET", "/tasks"), call("GET", "/stores")]);
  for (const key of ["skill", "store"]) {
    byId("filters")[key].append(...[...new Set(tasks.map((task) => task[key]))].sort().map((name) => new Option(name, name)));
  }
  list();
  showOnly("picker");
}

byId("entrance").addEventListener("submit", attempt(({ target }) => ((sessionStorage.token = target.token.value.trim()), enter())));
byId("filters").addEventListener("input", list);
byId("filters").addEventListener("submit", attempt(list));
byId("ending").addEventListener("submit", attempt(finish));
byId("again").addEventListener("click", attempt(() => call("POST", `${current}/reset`).then(begin)));
byId("leave").addEventListener("click", attempt(leave));
addEventListener("pagehide", () => current && leave());
attempt(enter)();
