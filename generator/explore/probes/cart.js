function addToCart() {
  const button = buyButton();
  if (!button || button.disabled) return false;
  // Where a choice is needed, the first will do.
  for (const list of all("select", button.form).filter((one) => !one.value && one.options.length > 1)) {
    list.selectedIndex = 1;
    list.dispatchEvent(new Event("change", { bubbles: true }));
  }
  button.click();
  return true;
}

function afterAdding(cartPath) {
  if (location.pathname === cartPath) return { "theme.slots.cart": ["page", "adding leads to the cart's page"] };
  const leadsOn = (one) => all(PRESSABLE, one).some((control) => isShown(control) && /check ?out|view (my )?(cart|bag|basket)/i.test(nameOf(control)));
  const opened = [...all("dialog, [role=dialog], [role=alert], [role=status], [class*=alert]"), ...floating()].find((one) => isShown(one) && leadsOn(one));
  if (!opened) return {};
  const panel = [opened, ...all(":scope > *", opened)].find((one) => box(one).width < innerWidth * 0.7) ?? opened;
  const isTall = box(panel).height > innerHeight * 0.85;
  return { "theme.slots.cart": [isTall ? "drawer" : "notification", `what opens on adding is ${Math.round(box(panel).height)} px tall`] };
}

// For when nothing could be added.
function cartMarkup() {
  const has = (words) => document.querySelector(words.map((word) => `${word}, [id*=${word} i], [class*=${word} i]`).join());
  const kind = has(["cart-drawer", "mini-cart", "minicart", "side-cart"]) ? "drawer" : has(["cart-notification"]) ? "notification" : cartLink()?.href ? "page" : null;
  return { "theme.slots.cart": [kind, "the markup for the cart", "probably"] };
}

function cart(paths) {
  const text = textOf(main);
  const fields = all("input:not([type=hidden]), textarea, select", main).filter((one) => !inChrome(one));
  const has = (words) => fields.some((one) => words.test(`${one.name} ${one.id} ${one.form?.getAttribute("action")} ${one.placeholder} ${one.ariaLabel} ${textOf(one.labels?.[0])}`));
  const isFilled = has(/quantity|qty|updates/i);
  // An empty cart shows little, so there only what is seen counts.
  const told = (isThere) => isThere || (isFilled ? false : null);
  return {
    "features.cart.note": [told(has(/\bnote\b|instructions|comment/i)), "the cart's fields"],
    "theme.controls.code_field": [told(has(/discount|coupon|promo|voucher/i)), "the cart's fields"],
    "theme.controls.shipping_estimate": [told(/(estimate|calculate) (shipping|delivery)|shipping (estimate|calculator)/i.test(text)), "the cart's text"],
    "theme.controls.shipping_progress": [/(more|away|left) (for|from|to).{0,20}free|qualif\w+ for free/i.test(text) || (isFilled && /free/i.test(textOf(header)) ? false : null), "the cart's text"],
    "theme.controls.upsells": [isFilled ? distinct(linksTo(paths, main).map(pathOf)).length > 1 : null, "links to other products"],
  };
}

const cartWords = () => ({ checkout: named(/check ?out/i, main).map(nameOf) });
