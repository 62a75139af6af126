// A client of the control API like any other. Goals, replies and reasons reach the page only as text.
"use strict";

const MOST_LISTED = 100;
const MOST_QUOTED = 3;
const LISTEN_EVERY_MS = 1000;
const ARGUMENTS = { ask_shopper: "question", finish: "answer", report_infeasible: "reason" };
const NO_ANSWER = "The host does not answer.";

const byId = (id) => document.getElementById(id);
const panel = document.querySelector("main");
let tasks = [];
let stream = null; // its level, if the host has one
let stores = [];
let earlier = []; // the conversations of a memory task
let current = null; // the path of the open episode or sandbox
let queue = Promise.resolve();

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function showOnly(id) {
  for (const other of ["entrance", "picker", "playing"]) byId(other).hidden = other !== id;
  if (id === "playing") return;
  current = null;
  showStore(null);
}

// A new frame each time. Back would take an old one to the pages of a port that has closed.
function showStore(src) {
  byId("store")?.remove();
  if (src) byId("window").append(Object.assign(element("iframe", ""), { id: "store", title: "The store", src }));
}

function showTrouble(textContent) {
  Object.assign(byId("trouble"), { textContent, hidden: !textContent });
}

async function call(method, path, body) {
  // A header cannot hold every character, and no right token has others.
  const token = sessionStorage.token.replace(/[^ -~]/g, "?");
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) }).catch(() => null);
  if (!response) throw new Error(NO_ANSWER);
  if (response.ok) return response.status === 204 ? null : response.json();
  if (response.status === 401) {
    showOnly("entrance");
    throw new Error("That token is wrong.");
  }
  if (response.status === 404) forget(); // it has expired
  throw new Error((await response.json().catch(() => null))?.detail ?? `The host answered ${response.status}.`);
}

// One at a time, so that a late reply cannot be shown in another episode.
function inTurn(work) {
  queue = queue.then(work).catch((error) => showTrouble(error.message));
  return queue;
}

const attempt = (work) => async (event) => {
  event.preventDefault();
  if (panel.ariaBusy === "true") return;
  panel.ariaBusy = "true";
  await inTurn(() => (showTrouble(""), work(event)));
  panel.ariaBusy = "false";
};

// The list of tasks.

// Not the skill, which would give away a task that cannot be done.
const aboutTask = (task) => [task.store, `level ${task.level}`, task.difficulty].filter(Boolean).join(" · ");
const wordsIn = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);
const holdsAll = (text, words) => words.every((word) => text.toLowerCase().includes(word));

function choice(about, goal, kind, wanted) {
  const button = element("button", "", element("span", "muted", about), element("span", "goal", goal));
  button.addEventListener("click", attempt(async () => show(`${kind}/${(await call("POST", kind, wanted)).id}`)));
  return element("li", "", button);
}

function list() {
  const { words, ...chosen } = Object.fromEntries(new FormData(byId("filters")));
  const fits = (task) => Object.entries(chosen).every(([key, value]) => !value || String(task[key]) === value);
  const found = tasks.filter((task) => fits(task) && holdsAll(`${task.id} ${task.goal}`, wordsIn(words)));
  const more = found.length > MOST_LISTED ? `, of which the first ${MOST_LISTED} are listed` : "";
  byId("count").textContent = tasks.length ? `${found.length} of ${tasks.length} tasks${more}` : "";
  byId("filters").hidden = !tasks.length || Boolean(stream);
  byId("choices").replaceChildren(
    ...(stream ? [choice("The stream", "Play its next task", "/episodes", {})] : []),
    ...found.slice(0, MOST_LISTED).map((task) => choice(aboutTask(task), task.goal, "/episodes", { task: task.id })),
    ...(tasks.length || stream ? [] : stores).map((name) => choice("Open a sandbox", name, "/sandboxes", { store: name })),
  );
}

// The open episode or sandbox. All that is shown comes from the host, so a reload loses nothing.

const isEpisode = () => current?.startsWith("/episodes");

function shopButton([name, url]) {
  const button = Object.assign(element("button", "", name), { value: url });
  button.addEventListener("click", () => visit(url));
  return button;
}

function visit(url) {
  for (const button of byId("shops").children) button.ariaPressed = String(button.value === url);
  byId("apart").href = url;
  showStore(url);
}

async function show(path) {
  sessionStorage.current = current = path;
  const place = await call("GET", path);
  if (stream) {
    tasks = await call("GET", "/tasks");
    list();
  }
  const task = tasks.find((one) => one.id === place.task);
  earlier = task ? await call("GET", `${path}/history`) : [];
  byId("about").textContent = task ? aboutTask(task) : `A sandbox of ${place.store}, with no task`;
  const shops = Object.entries(place.storefront_urls).map(shopButton);
  byId("shops").replaceChildren(...shops);
  byId("shops").hidden = shops.length < 2;
  byId("composer").reset();
  byId("composer").hidden = !task;
  byId("talk").replaceChildren();
  byId("grade").replaceChildren();
  byId("recall").value = "";
  Object.assign(byId("history"), { hidden: !earlier.length, open: false });
  listEarlier();
  showOnly("playing");
  visit(place.storefront_url);
  panel.scrollTop = 0;
  await listen();
}

function forget() {
  sessionStorage.removeItem("current");
  showOnly("picker");
}

async function leave() {
  const path = current;
  forget();
  if (path) await call("DELETE", path).catch(() => {}); // it may have expired
}

const bubble = (isOwn, text) => element("li", isOwn ? "said own" : "said", element("span", "muted", isOwn ? "You" : "Shopper"), text);

async function listen() {
  if (!isEpisode()) return;
  const { messages, done } = await call("POST", `${current}/listen`);
  if (byId("trouble").textContent === NO_ANSWER) showTrouble("");
  const talk = byId("talk");
  const unheard = messages.slice(talk.children.length);
  talk.append(...unheard.map(({ role, content }) => bubble(role === "assistant", content)));
  if (unheard.length && messages.length > 1) {
    byId("composer").scrollIntoView({ block: "nearest" });
    talk.lastChild.scrollIntoView({ block: "nearest" });
  }
  if (done && !byId("composer").hidden) showGrade(await call("GET", `${current}/grade`));
}

async function send({ target, submitter }) {
  const [name, text] = [submitter.name, target.text.value];
  if (name === "ask_shopper" && !text.trim()) throw new Error("Write your question first.");
  const before = byId("talk").children.length;
  const { observation, done } = await call("POST", `${current}/step`, { action: { name, arguments: { [ARGUMENTS[name]]: text } } });
  await listen();
  // A request to restate is an error too, but it has become a part of the conversation.
  if (observation.error && !done && byId("talk").children.length === before) throw new Error(observation.error);
  if (!observation.error) target.reset();
}

function showGrade(grade) {
  const outcome = ({ passed }) => (passed ? "passed" : "failed");
  const checks = grade.checks.map((one) => element("li", "", element("strong", outcome(one), `${one.kind}: ${outcome(one)}`), one.reason));
  const heading = grade.passed ? "Passed" : `Failed, with a score of ${grade.score}`;
  byId("grade").replaceChildren(element("h2", outcome(grade), heading), element("ul", "", ...checks));
  byId("composer").hidden = true;
  byId("grade").scrollIntoView({ block: "nearest" });
}

// The shopper's earlier conversations.

function marked(text, words) {
  if (!words.length) return [text];
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  return text.split(pattern).map((part, place) => (place % 2 ? element("mark", "", part) : part));
}

function pastConversation({ date, turns }, words) {
  const texts = turns.map((turn) => turn.replace(/^\w+: /, ""));
  const matching = texts.filter((text) => words.some((word) => holdsAll(text, [word])));
  const quotes = (words.length ? matching.slice(0, MOST_QUOTED) : texts.slice(0, 1)).map((text) => element("span", "quote", ...marked(text, words)));
  const whole = element("ul", "");
  const details = element("details", "", element("summary", "", element("span", "muted", `${date} · ${turns.length} messages`), ...quotes), whole);
  // Only when it is opened, since a history may have many thousands of turns.
  const fill = () => whole.append(...texts.map((text, place) => bubble(place % 2, element("span", "", ...marked(text, words)))));
  details.addEventListener("toggle", fill, { once: true });
  return element("li", "", details);
}

function listEarlier() {
  const words = wordsIn(byId("recall").value);
  const found = earlier.filter(({ turns }) => holdsAll(turns.join("\n").replace(/^\w+: /gm, ""), words));
  byId("found").textContent = `${found.length} of ${earlier.length} conversations, from the oldest to the newest`;
  byId("past").replaceChildren(...found.map((one) => pastConversation(one, words)));
}

// Starting.

async function enter() {
  // In the fragment, the token is never sent to a server, and it is taken out of the address at once.
  if (location.hash.startsWith("#token=")) {
    sessionStorage.token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
    history.replaceState(null, "", "/");
  }
  if (!sessionStorage.token) return showOnly("entrance");
  [tasks, stores, stream] = await Promise.all(["/tasks", "/stores", "/stream"].map((path) => call("GET", path)));
  for (const key of ["skill", "store", "level"]) {
    const values = [...new Set(tasks.map((task) => task[key]))].sort();
    byId("filters")[key].replaceChildren(new Option(`Any ${key}`, ""), ...values.map((one) => new Option(key === "level" ? `Level ${one}` : one, one)));
  }
  list();
  if (sessionStorage.current) await show(sessionStorage.current);
  else showOnly("picker");
}

// The store's frame is of another origin, so only the host can tell that something there has made the shopper speak.
async function keepListening() {
  await inTurn(() => document.hidden || listen());
  setTimeout(keepListening, LISTEN_EVERY_MS);
}

// The second click of a double click would land on whatever the first has brought up.
function dropSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button, a")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSecondClick, { capture: true });
addEventListener("hashchange", () => inTurn(() => (showTrouble(""), enter())));
byId("entrance").addEventListener("submit", attempt(({ target }) => ((sessionStorage.token = target.token.value.trim()), enter())));
byId("filters").addEventListener("input", list);
byId("filters").addEventListener("submit", attempt(list));
byId("recall").addEventListener("input", listEarlier);
byId("composer").addEventListener("submit", attempt(send));
byId("again").addEventListener("click", attempt(() => call("POST", `${current}/reset`).then(() => show(current))));
byId("leave").addEventListener("click", attempt(leave));
inTurn(enter).then(keepListening);
