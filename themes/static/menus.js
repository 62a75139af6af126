const onPhone = matchMedia("(max-width: 50rem)");
const foldForPhones = () => {
  for (const details of every("[data-fold-on-phones]")) details.open = !onPhone.matches;
};
foldForPhones();
onPhone.addEventListener("change", foldForPhones);

function closePopups(spared) {
  for (const popup of every("[data-popup][open]")) if (popup !== spared) popup.open = false;
}

document.addEventListener("keydown", (event) => event.key === "Escape" && closePopups());
document.addEventListener("click", ({ target }) => onPhone.matches || closePopups(target.closest("[data-popup]")));

// A short wait keeps a pointer that only passes by from opening a panel.
for (const menu of every("[data-hover]")) {
  let timer;
  const after = (milliseconds, open) => (event) => {
    clearTimeout(timer);
    if (event.pointerType === "mouse" && !onPhone.matches) timer = setTimeout(() => (menu.open = open), milliseconds);
  };
  menu.addEventListener("pointerenter", after(150, true));
  menu.addEventListener("pointerleave", after(250, false));
  one("summary", menu).addEventListener("click", (event) => {
    if (menu.open && event.pointerType === "mouse" && !onPhone.matches) event.preventDefault();
  });
}
