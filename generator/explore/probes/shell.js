const SEARCH = "input:is([type=search], [name=q], [name=s], [name=query], [name=search])";
const searchFields = () => all(SEARCH).filter((one) => main === document.body || !main.contains(one));
const isTucked = (field) => (isStyled ? !isShown(field) : Boolean(field.closest("details:not([open]), dialog, [role=dialog], [hidden]")));
const cartLink = () => all("a[href], button", header).find((one) => /\b(cart|basket|bag)\b/i.test(`${one.pathname} ${nameOf(one)}`));
const accountLinks = () => all("a[href]").filter((link) => /\/(account|my-account|login|sign-?in|customer_auth)/i.test(link.pathname));
const wishLinks = () => all("a[href]").filter((link) => /wish-?list|favou?rites/i.test(link.pathname));

// The entries of the main menu: the list outside any drawer that has the most of them.
function menuEntries() {
  const lists = distinct([...all("ul, nav", header), ...all("nav, nav ul").filter((one) => box(one).top < 350 && !one.closest("main, footer"))]);
  const entriesOf = (list) => [...list.children].filter((one) => (one.matches("a") || one.querySelector("a[href]:not([href='#'])")) && (!isStyled || isShown(one)));
  const isMenu = (list) => !list.parentElement.closest("li") && !/announce|social|breadcrumb/i.test(ancestors(list).slice(0, 3).filter((one) => one !== header).map(marksOf));
  const outside = lists.filter((list) => isMenu(list) && (isStyled || !list.closest("details:not([open])")));
  return outside.map(entriesOf).sort((a, b) => b.length - a.length)[0] ?? [];
}

function panelOf(entry) {
  const [, ...links] = [entry.querySelector(PRESSABLE), ...all("a[href]", entry).filter((link) => link !== entry.querySelector(PRESSABLE))];
  if (links.length < 2) return null;
  return ancestors(commonAncestor(links)).findLast((one) => entry.contains(one) && !one.contains(entry.querySelector(PRESSABLE))) ?? null;
}

function widthWhenOpen(panel) {
  const details = panel.closest("details:not([open])");
  const style = panel.style.cssText;
  if (details) details.open = true;
  if (getComputedStyle(panel).display === "none") panel.style.setProperty("display", "block", "important");
  const { width } = box(panel);
  if (details) details.open = false;
  panel.style.cssText = style;
  return width;
}

function depthOf(root) {
  const levels = (link) => ancestors(link).filter((one) => root.contains(one) && one.matches("li, section")).length;
  return Math.min(3, Math.max(1, ...all("a[href]", root).map(levels)));
}

function navigation(entries) {
  const burger = isStyled && named(/^(open |main |toggle )?(menu|navigation)\b/i, header, "button, summary, [role=button]").find(isShown);
  const panels = entries.map(panelOf).filter(Boolean);
  if (burger && !panels.length) {
    const drawer = all("dialog, details, nav, aside", header).sort((a, b) => all("a", b).length - all("a", a).length)[0];
    return { kind: "drawer", why: "a button opens the menu", depth: drawer && depthOf(drawer) };
  }
  if (!entries.length) return {};
  if (!panels.length) return { kind: "bar", why: "no entry has a submenu", depth: 1 };
  const isMega = panels.some((one) => (isStyled ? widthWhenOpen(one) > innerWidth * 0.6 : /mega/i.test(marksOf(one))));
  return { kind: isMega ? "mega" : "dropdowns", why: "the width of the submenus", depth: Math.max(2, depthOf(entries[0].parentElement)) };
}

function headerKind(entries) {
  const homes = all("a[href]", header).filter((link) => isShown(link) && ["/", location.pathname].includes(pathOf(link)) && !link.hash);
  const logo = homes.sort((a, b) => box(b).width * box(b).height - box(a).width * box(a).height)[0];
  if (!isStyled) return /center|centre/.test(marksOf(header)) ? "centered" : null;
  if (!logo) return null;
  const { left, right, bottom } = box(logo);
  if (Math.abs((left + right) / 2 - innerWidth / 2) < innerWidth / 12) return "centered";
  return entries.length && box(entries[0]).top > bottom - 8 ? "wide" : "compact";
}

function announcement() {
  const strips = all("[class*=announce], [id*=announce], [class*=promo-bar], [class*=top-bar], [class*=topbar]");
  const strip = strips.find((one) => textOf(one).length > 10 && !one.closest("main, footer"));
  return strip && (named(/close|dismiss|^[×✕]$/i, strip).length ? "dismissible" : "plain");
}

function shell() {
  if (!header) return {};
  const entries = menuEntries();
  const menu = navigation(entries);
  const signUps = all("form:has([type=email])").filter((form) => !form.querySelector("[type=password], textarea"));
  return {
    "theme.slots.header": [headerKind(entries), "where the logo and the menu lie"],
    "theme.slots.navigation": [menu.kind, menu.why],
    "features.navigation.depth": [menu.depth, "the levels of the menu"],
    "features.navigation.max_items": [entries.length > 1 ? Math.min(entries.length, 12) : null, "the entries of the menu"],
    "theme.controls.announcement": [announcement(), "the bar above the header"],
    "features.accounts": [accountLinks().length > 0, "links to an account"],
    "features.wish_list": [wishLinks().length > 0, "links to a wish list"],
    "features.newsletter": [signUps.length > 0, "forms that ask only for an email"],
  };
}

const shellWords = () => ({
  cart: [cartLink() && nameOf(cartLink()).match(/\b(cart|basket|bag)\b/i)?.[1]],
  search: searchFields().map((field) => field.placeholder),
  sign_in: accountLinks().map(nameOf),
  wish_list: wishLinks().map(nameOf),
});

function hex(color) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [alpha, ...channels] = [...pen.getImageData(0, 0, 1, 1).data].reverse();
  return alpha < 200 ? null : `#${channels.reverse().map((one) => one.toString(16).padStart(2, "0")).join("")}`;
}

function design() {
  if (!isStyled) return null;
  const groundOf = (element) => hex(getComputedStyle(element).backgroundColor);
  const background = [main, document.body, document.documentElement].map(groundOf).find(Boolean) ?? "#ffffff";
  const distance = (color) => [1, 3, 5].reduce((sum, at) => sum + Math.abs(parseInt(color.substr(at, 2), 16) - parseInt(background.substr(at, 2), 16)), 0);
  const commonest = (colors) => colors.sort((a, b) => colors.filter((one) => one === b).length - colors.filter((one) => one === a).length)[0];
  const buttons = all("a, button").filter((one) => isShown(one) && box(one).height < 90 && textOf(one) && groundOf(one) && distance(groundOf(one)) > 120);
  const accent = commonest(buttons.slice(0, 60).map(groundOf));
  const button = buttons.find((one) => groundOf(one) === accent);
  const radius = button && parseFloat(getComputedStyle(button).borderTopLeftRadius);
  const panels = all("section, footer, div, img").slice(0, 1500).filter((one) => box(one).width > 200).map(groundOf);
  return {
    background,
    accent,
    text: hex(getComputedStyle(main).color),
    surface: commonest(panels.filter((color) => color && distance(color) > 5 && distance(color) < 110).slice(0, 60)),
    heading: getComputedStyle(all("h2, h1", main).find(isShown) ?? main).fontFamily,
    body: getComputedStyle(main).fontFamily,
    corners: button && (radius < 2 ? "square" : radius < 14 ? "soft" : "round"),
  };
}

function searchBox() {
  const fields = searchFields();
  const opener = header && named(/search/i, header).length;
  const kind = fields.some((one) => !isTucked(one)) ? "inline" : fields.length || opener ? "overlay" : null;
  const isAnnounced = fields.some((one) => one.closest("predictive-search") || /list|both/.test(one.getAttribute("aria-autocomplete")));
  return {
    "theme.slots.search": [kind, "whether the search field shows at first"],
    "theme.controls.predictive_search": [isAnnounced || null, "the field says that it suggests"],
  };
}

function openSearch() {
  if (searchFields().some(isShown)) return true;
  const opener = named(/search/i, header, "button, summary, [role=button]").find(isShown);
  return Boolean(opener) && (opener.click(), true);
}

const shownChoices = () => all("a[href], [role=option]").filter(isShown).length;

function typeInSearch(word) {
  const field = searchFields().find(isShown);
  if (!field) return false;
  const before = shownChoices();
  field.focus();
  document.execCommand("insertText", false, word);
  field.dispatchEvent(new KeyboardEvent("keyup", { bubbles: true, key: word.at(-1) }));
  return { before };
}

const hasSuggestions = ({ before }) => shownChoices() > before;
