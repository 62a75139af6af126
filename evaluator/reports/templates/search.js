// Filters the episodes, and finds words in their steps.

const filters = document.querySelector(".filters");
const lowered = (node) => node.textContent.toLowerCase();
let searchable;

// Once, at the first search, since reading the text of every step at each key would be slow.
function indexOf(episode) {
  const steps = [...episode.querySelectorAll("li:not(.end) > [data-step]")].map((button) => ({ button, text: lowered(button) }));
  const rest = [...episode.querySelectorAll("summary, .answer")].map(lowered);
  const found = element("span", { className: "found muted" });
  episode.querySelector(".goal").parentElement.append(found);
  return { episode, steps, found, text: [...rest, ...steps.map((step) => step.text)].join("\n") };
}

// Those with the most of the words, since the other words may be the goal's.
function bestSteps(steps, words) {
  const counts = steps.map(({ text }) => words.filter((word) => text.includes(word)).length);
  const most = Math.max(1, ...counts);
  return steps.filter((_, place) => counts[place] === most).map((step) => step.button);
}

function search() {
  const { words: typed, ...chosen } = Object.fromEntries(new FormData(filters));
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  searchable ??= [...document.querySelectorAll(".episode")].map(indexOf);
  for (const button of document.querySelectorAll(".matches")) button.classList.remove("matches");
  for (const { episode, steps, found, text } of searchable) {
    episode.hidden =
      Object.entries(chosen).some(([key, value]) => value && episode.dataset[key] !== value) ||
      words.some((word) => !text.includes(word));
    const best = episode.hidden ? [] : bestSteps(steps, words);
    for (const button of best) button.classList.add("matches");
    const numbers = [...new Set(best.map(numberOf))];
    found.textContent = numbers.length ? `Found in step${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}` : "";
  }
  filters.querySelector("output").textContent = `${searchable.filter(({ episode }) => !episode.hidden).length} shown`;
}

filters?.addEventListener("submit", (event) => event.preventDefault());
filters?.addEventListener("input", search);
