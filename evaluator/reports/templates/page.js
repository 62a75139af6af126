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

function screenshot(picture, click, [width, height]) {
  const place = (x, y) => `left:${(x / width) * 100}%;top:${(y / height) * 100}%`;
  const shot = element("div", { className: "shot" });
  shot.append(element("img", { src: `data:image/jpeg;base64,${picture}`, alt: "Screenshot" }));
  if (!click?.was_in_view) return shot;
  if (click.box) {
    const [left, top, right, bottom] = click.box;
    const size = `width:${((right - left) / width) * 100}%;height:${((bottom - top) / height) * 100}%`;
    shot.append(element("span", { className: "aimed", style: `${place(left, top)};${size}` }));
  }
  shot.append(element("span", { className: "click", style: place(click.x, click.y) }));
  return shot;
}

function outline(text, control) {
  const at = control ? text.indexOf(control) : -1;
  if (at < 0) return element("pre", { textContent: readable(text) });
  const lines = element("pre");
  lines.append(text.slice(0, at), element("mark", { textContent: control }), text.slice(at + control.length));
  return lines;
}

function aboutClick(click, control) {
  if (!click) return control ? `The step names ${control}.` : "";
  if (!click.was_in_view) return `It clicked ${control ?? "a control"}. That is not in this picture: the browser scrolled to it first.`;
  return `It clicked ${control ? `${control} ` : ""}at (${Math.round(click.x)}, ${Math.round(click.y)}).`;
}

const numberOf = (button) => Number(button.dataset.step) + 1;
const linkTo = (button) => `#${button.closest(".story").id}/${numberOf(button)}`;

async function show(button) {
  const story = button.closest(".story");
  for (const other of story.querySelectorAll("[data-step]")) other.ariaCurrent = other === button ? "step" : null;
  const steps = button.closest(".steps");
  const [own, around] = [button.getBoundingClientRect(), steps.getBoundingClientRect()];
  if (own.top < around.top || own.bottom > around.bottom) steps.scrollTop += own.top - around.top;
  if (!story.dataset.seen) return;
  const { texts, pictures, clicks, viewport } = await seenIn(story);
  const { step, url, control } = button.dataset;
  const when = button.closest(".end") ? "What the agent saw last" : `What the agent saw before step ${numberOf(button)}`;
  const about = element("p", { className: "muted about", textContent: url ? `${when}, at ${url} · ` : `${when} · ` });
  about.append(
    element("a", { href: linkTo(button), textContent: "Link to this step" }),
    element("span", { textContent: aboutClick(clicks?.[step], control) }),
  );
  const shots = pictures?.[step] ? [screenshot(pictures[step], clicks[step], viewport)] : [];
  const pane = story.querySelector(".seen");
  pane.replaceChildren(about, ...shots, outline(texts[step] ?? "", control));
  pane.tabIndex = 0;
  const mark = shots.length ? null : pane.querySelector("mark");
  pane.scrollTop = mark ? mark.offsetTop - pane.clientHeight / 2 : 0;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  const opening = target.closest(".episode:not([open]) > summary")?.parentElement;
  if (button) show(button);
  // It opens at what the search found, and not where it was last read.
  if (opening?.querySelector(".matches")) for (const read of opening.querySelectorAll("[aria-current]")) read.ariaCurrent = null;
  // In place, so that Back leaves the report and does not walk through every step that was read.
  if (button || opening) history.replaceState(null, "", button ? linkTo(button) : `#${opening.lastElementChild.id}`);
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    for (const story of target.open ? target.querySelectorAll(".story") : []) {
      const first = story.querySelector(".matches") ?? story.querySelector(".steps li:last-child button");
      if (first && !story.querySelector("[aria-current]")) show(first);
    }
  },
  true,
);
