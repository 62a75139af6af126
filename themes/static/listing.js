on("change", "select, [type=checkbox]", (field) => {
  if (field.form?.matches(field.matches("select") ? "[data-swap]" : "[data-at-once]")) field.form.requestSubmit();
});

async function append(url) {
  const list = one("#products");
  const page = await load("more", url);
  if (!page || !list.isConnected) return;
  list.append(...(one("#products", page)?.children ?? []));
  const earlier = one("#paging [rel=prev]");
  one("#paging [rel=prev]", page)?.replaceWith(earlier ?? "");
  swap(page, "paging");
  watchTheEnd();
}

on("click", "[data-append]", (link, event) => {
  event.preventDefault();
  append(link.href);
});

const theEnd = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) theEnd.unobserve(target), append(target.dataset.next);
    }
  },
  { rootMargin: "100000px 0px 200px" }, // a jump to a tall footer passes the end without ever showing it
);

function watchTheEnd() {
  theEnd.disconnect();
  for (const end of every("[data-next]")) theEnd.observe(end);
  for (const spinner of every("[data-next] .spinner")) {
    Object.assign(spinner, { ariaHidden: null, role: "img", ariaLabel: "Scroll down for more products" });
  }
}

watchTheEnd();
document.addEventListener("swapped", watchTheEnd);
