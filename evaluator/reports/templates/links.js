// Opens the episode and the step that the address names, as in #TASK/3.

function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

// A task's id may itself end in a number, so the whole name is tried first. One that was typed may be escaped otherwise.
function placeOf(name) {
  const stories = [...document.querySelectorAll(".story")];
  const [, start, number] = name.match(/^(.*)\/(\d+)$/) ?? [];
  for (const spelled of [String, decoded]) {
    const named = (id) => id && stories.find((story) => spelled(story.id) === spelled(id));
    if (named(name)) return { story: named(name) };
    if (named(start)) return { story: named(start), step: number - 1 };
  }
  return {};
}

function follow() {
  const { story, step } = placeOf(location.hash.slice(1));
  const button = story?.querySelector(`[data-step="${step}"]`);
  const notice = document.querySelector(".missing");
  const isFound = Boolean(step === undefined ? story : button);
  if (notice) notice.hidden = isFound || !location.hash;
  if (!isFound) return notice?.scrollIntoView();
  const episode = story.closest(".episode");
  if (episode.hidden) filters.reset(), search();
  episode.open = true;
  if (button) show(button);
  (story === episode.querySelector(".story") ? episode : story.previousElementSibling).scrollIntoView();
  button?.focus();
}

// Or a reload would go back to where the page was scrolled, which is elsewhere once other episodes are shut again.
const holdPlace = () => (history.scrollRestoration = location.hash ? "manual" : "auto");
addEventListener("pagehide", holdPlace);
addEventListener("hashchange", follow);
follow();
