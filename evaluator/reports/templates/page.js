// What agents and stores wrote reaches the page only as textContent.
"use strict";

const unpacked = new WeakMap();
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function seenIn(story) {
  if (!unpacked.has(story)) {
    const bytes = Uint8Array.from(atob(story.dataset.seen), (one) => one.charCodeAt(0));
    unpacked.set(story, new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
  }
  return unpacked.get(story);
}

function readable(text) {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

async function show(button) {
  const story = button.closest(".story");
  if (!story.dataset.seen) return;
  for (const other of story.querySelectorAll("[data-step]")) other.ariaCurrent = other === button ? "step" : null;
  const { texts, pictures } = await seenIn(story);
  const step = Number(button.dataset.step);
  const when = button.closest(".end") ? "What the agent saw last" : `What the agent saw before step ${step + 1}`;
  const pane = story.querySelector(".seen");
  pane.replaceChildren(
    element("p", { className: "muted", textContent: button.dataset.url ? `${when}, at ${button.dataset.url}` : when }),
    ...(pictures[step] ? [element("img", { src: `data:image/jpeg;base64,${pictures[step]}`, alt: "Screenshot" })] : []),
    element("pre", { textContent: readable(texts[step] ?? "") }),
  );
  pane.tabIndex = 0;
  pane.scrollTop = 0;
}

document.addEventListener("click", ({ target }) => target.closest("[data-step]") && show(target.closest("[data-step]")));

document.addEventListener(
  "toggle",
  ({ target }) => {
    for (const story of target.open ? target.querySelectorAll(".story") : []) {
      const last = story.querySelector(".steps li:last-child button");
      if (last && !story.querySelector("[aria-current]")) show(last);
    }
  },
  true,
);

const filters = document.querySelector(".filters");
filters?.addEventListener("submit", (event) => event.preventDefault());
filters?.addEventListener("input", () => {
  const { words, ...chosen } = Object.fromEntries(new FormData(filters));
  let count = 0;
  for (const episode of document.querySelectorAll(".episode")) {
    const text = episode.firstElementChild.textContent.toLowerCase();
    episode.hidden =
      Object.entries(chosen).some(([key, value]) => value && episode.dataset[key] !== value) ||
      words.toLowerCase().split(/\s+/).some((word) => !text.includes(word));
    count += !episode.hidden;
  }
  filters.querySelector("output").textContent = `${count} shown`;
});
