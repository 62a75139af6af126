const OPEN_CART = "/cart?cart=open";

async function showCart(page) {
  // A refusal comes as the cart's page, with the reason in an alert.
  const alert = one("#cart-panel", page) ? null : one("[role=alert]", page);
  if (alert) page = await load("cart", OPEN_CART);
  const panel = page && one("#cart-panel", page);
  if (!panel) return page && location.assign("/cart");
  if (alert) one(".dialog-head", panel).after(alert);
  for (const old of every("#cart-panel, #quick-view")) old.remove();
  swap(page, "cart-link");
  document.body.append(panel);
  raise(panel);
}

on("submit", "[data-cart-form]", async (form, event) => {
  if (one("#page").dataset.cart === "page" || event.submitter?.matches("[name=checkout], [formaction]")) return;
  event.preventDefault();
  const body = fieldsOf(form, event.submitter);
  body.set("return_to", "/cart");
  one("#cart-panel")?.setAttribute("aria-busy", "true");
  const page = await post("cart", form, body);
  if (page) await showCart(page);
});

on("change", "#cart-panel .stepper input", (field) => field.form.requestSubmit());

on("click", "[data-open-cart]", async (link, event) => {
  if (location.pathname === "/cart") return;
  event.preventDefault();
  const page = await load("cart", OPEN_CART);
  if (page) await showCart(page);
});

// One-page checkout keeps its totals current, and the card's details stay in the browser meanwhile.
async function requote(form, submitter) {
  const body = fieldsOf(form, submitter);
  for (const name of ["card_number", "expiry", "cvc", ...(submitter ? [] : ["discount"])]) body.delete(name);
  body.set("update", "1");
  if (submitter) form.elements.discount.value = "";
  const page = await post("quote", form, body);
  if (!page) return;
  const outage = one("[data-outage] [role=alert]", page); // loading that page would lose all that was typed
  if (outage) return one("#checkout-alert").replaceChildren(Object.assign(outage, { className: "alert" }));
  const paymentChanged = !one("#card_number") !== !one("#card_number", page);
  swap(page, "summary", "methods", "quoted-country", "checkout-alert", ...(paymentChanged ? ["payment"] : []));
}

on("change", "[data-quoted] [data-requote]", (field) => requote(field.form));
on("submit", "[data-quoted]", (form, event) => {
  if (!event.submitter?.matches("[name=update], [name=remove]")) return;
  event.preventDefault();
  requote(form, event.submitter);
});

// Enter in the code field must use the code, and not press the form's first button.
on("keydown", "#summary [name=discount]", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  field.nextElementSibling.click();
});
