const SEARCH = "input:is([type=search], [name=q], [name=s], [name=query], [name=search], [name=search_query]):not([type=hidden])";
const searchFields = () => all(SEARCH).filter((one) => main === document.body || !main.contains(one));
const isTucked = (field) => (isStyled ? !isShown(field) : Boolean(field.closest("details:not([open]), dialog, [role=dialog], [hidden]")));
const cartLink = () => all("a[href], button", header).find((one) => /\b(cart|basket|bag)\b/i.test(`${one.pathname} ${nameOf(one)}`));
const accountLinks = () => all("a[href]").filter((link) => /[/=](account|my-account|login|sign-?in|customer_auth|mi-cuenta|mon-compte|mein-konto|minha-conta|connexion|anmeld)/i.test(link.pathname + link.search));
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
  if (burger && !panels.length && entries.length < 3 + 9 * Boolean(header.querySelector("dialog nav, nav dialog"))) {
    const drawer = all("dialog, details, nav, aside", header).sort((a, b) => all("a", b).length - all("a", a).length)[0];
    return { kind: "drawer", why: "a button opens the menu", depth: drawer && depthOf(drawer) };
  }
  if (!entries.length) return {};
  if (!panels.length) return { kind: "bar", why: "no entry has a submenu", depth: 1 };
  const isMega = panels.some((one) => (isStyled ? widthWhenOpen(one) > innerWidth * 0.6 : /mega/i.test(marksOf(one))));
  return { kind: isMega ? "mega" : "dropdowns", why: "the width of the submenus", depth: Math.max(2, depthOf(entries[0].parentElement)) };
}

function logo() {
  const leadsHome = (link) => /^(\/[a-z]{2}(-[a-z]{2})?)?\/?(index\.\w+)?$/i.test(link.pathname) && link.origin === location.origin && !link.getAttribute("href").startsWith("#");
  const area = (one) => box(one).width * box(one).height;
  const marked = (one) => one.querySelector("img, svg") || /logo|brand|heading/i.test(ancestors(one).slice(0, 3).map(marksOf));
  const links = all("a[href]", header).filter((link) => isShown(link) && leadsHome(link));
  const found = [links.filter(marked), all("[class*=logo], [id*=logo]", header).filter((one) => isShown(one) && box(one).width < 500), links];
  return found.find((some) => some.length)?.sort((a, b) => area(b) - area(a))[0];
}

function headerKind(entries) {
  if (!isStyled) return /center|centre/.test(marksOf(header)) ? "centered" : null;
  if (!logo()) return null;
  const { left, right, top, bottom } = box(logo());
  const isMenuBelow = entries.length > 0 && box(entries[0]).top > (top + bottom) / 2 + 5;
  if (Math.abs((left + right) / 2 - innerWidth / 2) < innerWidth / 12) return entries.length && !isMenuBelow ? "split" : "centered";
  return isMenuBelow ? "wide" : "compact";
}

// A low strip of text from edge to edge, next to the header, that has neither the logo nor the menu.
function announcementBar() {
  const named = all("[class*=announce], [id*=announce], [class*=promo-bar], [class*=top-bar], [class*=topbar]");
  if (!isStyled) return named.find((one) => textOf(one).length > 10 && !one.closest("main, footer"));
  const others = [logo(), menuEntries()[0], ...searchFields().filter(isShown)].filter(Boolean);
  const isStrip = (one) => {
    const { top, width, height } = box(one);
    const isPlaced = width > innerWidth * 0.95 && height > 15 && height < 70 && top > -5 && top < (main.contains(one) && main !== document.body ? 5 : 160);
    const isAbove = !header || top < box(header).bottom + 5;
    return isPlaced && isAbove && isShown(one) && textOf(one).length > 10 && !others.some((other) => one.contains(other)) && !/breadcrumb/i.test(one.outerHTML.slice(0, 2000));
  };
  return [...named, ...all("div, section, aside, p").slice(0, 1500)].find(isStrip);
}

function announcement() {
  const bar = announcementBar();
  if (!bar) return ["bottom", "no bar lies next to the header", "probably"];
  return [named(/close|dismiss|^[×✕]$/i, bar).length ? "dismissible" : "plain", "the bar next to the header", BY_LAYOUT];
}

function footerKind() {
  const links = all("a[href]", footer).filter((link) => link.origin === location.origin && pathOf(link) !== pathOf(location));
  const columns = distinct(links.filter(isShown).map((link) => Math.round(box(link).top))).length;
  return footer && ((isStyled ? columns < 3 : links.length < 9) ? "row" : "columns");
}

function shell() {
  if (!header) return {};
  const entries = menuEntries();
  const menu = navigation(entries);
  const signUps = all("form:has([type=email], [name*=email i])").filter((form) => !form.querySelector("[type=password], textarea") && !/recover|reset|forgot|lost/i.test(marksOf(form) + form.getAttribute("action")));
  return {
    "theme.slots.header": [headerKind(entries), "where the logo and the menu lie", BY_LAYOUT],
    "theme.slots.navigation": [menu.kind, menu.why, BY_LAYOUT],
    "features.navigation.depth": [menu.depth, "the levels of the menu", BY_LAYOUT],
    "features.navigation.max_items": [entries.length > 1 ? Math.min(entries.length, 12) : null, "the entries of the menu", entries.length > 12 ? "at least" : BY_LAYOUT],
    "theme.controls.announcement": announcement(),
    "theme.controls.footer": [footerKind(), "how the footer's links lie", BY_LAYOUT],
    "features.accounts": [accountLinks().length > 0 || Boolean(document.querySelector("[type=password]")), "links to an account"],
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

function searchBox() {
  const fields = searchFields();
  const opener = header && named(/search/i, header).length;
  const kind = fields.some((one) => !isTucked(one)) ? "inline" : fields.length || opener ? "overlay" : null;
  const isAnnounced = fields.some((one) => one.closest("predictive-search") || /list|both/.test(one.getAttribute("aria-autocomplete")));
  return {
    "theme.slots.search": [kind, "whether the search field shows at first", BY_LAYOUT],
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
