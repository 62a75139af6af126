// Comforts only: every page works without this file.
"use strict";

const onPhone = matchMedia("(max-width: 50rem)");
const foldForPhones = () => {
  for (const details of document.querySelectorAll("[data-fold-on-phones]")) details.open = !onPhone.matches;
};
foldForPhones();
onPhone.addEventListener("change", foldForPhones);

// A filter or variant loads the page anew, which should not throw the shopper back to its top.
const keepScroll = () => sessionStorage.setItem("scroll", JSON.stringify([location.pathname, scrollY]));
const [keptPath, keptTop] = JSON.parse(sessionStorage.getItem("scroll")) ?? [];
sessionStorage.removeItem("scroll");
if (keptPath === location.pathname) scrollTo(0, keptTop);

const closeMenus = (spared) => {
  for (const menu of document.querySelectorAll(".dropdown[open]")) if (menu !== spared) menu.open = false;
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus();
});

document.addEventListener("click", (event) => {
  closeMenus(event.target.closest(".dropdown"));
  if (event.target.closest("[data-keep-scroll]")) keepScroll();
  const thumbnail = event.target.closest("[data-show-picture]");
  if (thumbnail) {
    event.preventDefault();
    const picture = document.querySelector(thumbnail.hash);
    picture.parentElement.scrollLeft = picture.offsetLeft - picture.parentElement.firstElementChild.offsetLeft;
  }
});

document.addEventListener("change", ({ target }) => {
  const atOnce = target.matches("select") || (target.matches("[type=checkbox]") && !onPhone.matches);
  if (atOnce && target.form?.matches("[data-apply-on-change]")) {
    keepScroll();
    target.form.requestSubmit();
  }
});

document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-apply-on-change]")) return;
  for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
});
