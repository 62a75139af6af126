const isFilter = (field) => !/sort|order|quantity|qty|consent|cookie|newsletter|compare|^options\[/i.test(field.name) && !inChrome(field);
const filterFields = () => all("input:is([type=checkbox], [type=range], [name*=price i]):not([type=hidden])", main).filter(isFilter);
const filterOpeners = () => named(/^(show |all )?(filters?|refine|narrow)\b/i, main, "button, summary, [role=button]");
const moreButtons = () => named(/^(load|show|view|see) more|^more (products|items|results)/i, main).filter((one) => !one.closest("form, aside, details"));

function cardsOf(paths) {
  const links = linksTo(paths, main);
  const isAlone = (one, link) => links.every((other) => !one.contains(other) || pathOf(other) === pathOf(link));
  const firsts = distinct(links.map(pathOf)).slice(0, 12).map((path) => links.find((link) => pathOf(link) === path));
  return firsts.length > 1 ? firsts.map((link) => ancestors(link).findLast((one) => isAlone(one, link))) : [];
}

function listingKind(cards) {
  if (cards[0].matches("tr")) return "table";
  if (!isStyled) return /grid|card|col/i.test(marksOf(cards[0])) ? "cards" : null;
  return cards.every((card) => Math.abs(box(card).left - box(cards[0]).left) < 5) ? "rows" : "cards";
}

function filtersKind(cards) {
  const fields = [...filterFields(), ...all("a[href]", main).filter((one) => /facet|filter/i.test(one.search))];
  if (!fields.length) return null;
  if (!isStyled) {
    const marks = ancestors(fields[0]).map(marksOf).join(" ");
    return /vertical|sidebar/.test(marks) ? "sidebar" : /drawer|dialog/.test(marks) ? "drawer" : "bar";
  }
  // The nearest thing around each field that shows: the field, or the group in which it is folded.
  const groups = fields.filter((one) => !ancestors(one).some(isFloating)).map((one) => ancestors(one).slice(0, 7).find(isShown));
  const shown = groups.filter((one) => one && box(one).width < innerWidth * 0.6);
  if (!shown.length) return filterOpeners().some(isShown) ? "drawer" : null;
  const grid = box(commonAncestor(cards));
  return shown.every((one) => box(one).right <= grid.left + 5 || box(one).left >= grid.right - 5) ? "sidebar" : "bar";
}

function pagingKind() {
  if (moreButtons().some((one) => !isStyled || isShown(one))) return "load-more";
  const turners = all("a[href]", main).filter((link) => /[?&/](page|p|paged)[=/]2\b/.test(link.href) && (!isStyled || isShown(link)));
  return turners.length ? "numbers" : null;
}

function listing(paths) {
  const cards = cardsOf(paths);
  if (!cards.length) return {};
  const kind = listingKind(cards);
  const inRow = cards.filter((card) => Math.abs(box(card).top - box(cards[0]).top) < 5).length;
  const width = box(cards[0]).width;
  const colors = filterFields().filter((field) => /colou?r/i.test(field.name));
  const isPainted = (field) => /background|--swatch|--color/.test((field.closest("label, li") ?? field).outerHTML);
  return {
    "theme.slots.listing": [kind, `${inRow} products in a row`],
    "theme.slots.filters": [filtersKind(cards), "where the filters lie"],
    "theme.slots.paging": [pagingKind(), "the controls below the products"],
    "theme.density": [kind === "cards" && isStyled ? (width < 235 ? "compact" : width < 335 ? "regular" : "airy") : null, `cards ${Math.round(width)} px wide`],
    "theme.controls.quick_add": [cards.some((card) => named(/^(add|quick|choose|select|buy)\b/i, card).length), "buttons on the cards"],
    "theme.controls.color_filter": [colors.length ? (colors.some(isPainted) ? "swatches" : "checkboxes") : null, "the colour filter"],
  };
}

const listingWords = () => ({
  filters: [...filterOpeners().map(nameOf), ...all("[aria-label]", main).slice(0, 40).map((one) => one.ariaLabel)],
  load_more: moreButtons().map(nameOf),
});

function toTheEnd() {
  scrollTo({ top: document.documentElement.scrollHeight, behavior: "instant" });
  return countLinks();
}

const shownProducts = () => all("a[href]", main).map((link) => link.pathname).join();

function tickFilter() {
  const boxes = filterFields().filter((one) => one.type === "checkbox" && !one.disabled && !one.checked);
  const field = boxes.find((one) => !/availab/.test(one.name)) ?? boxes[0];
  if (!field) return null;
  const label = textOf(field.labels[0]).replace(/\s*\(.*/, "") || field.value;
  const before = { label, address: location.href, products: shownProducts() };
  field.click();
  return before;
}

const hasChanged = ({ address, products }) => location.href !== address || shownProducts() !== products;

function applyFilters() {
  const form = filterFields().find((one) => one.checked)?.form;
  const sends = (one) => one.type === "submit" && !one.closest("noscript") && !/price|search/i.test(nameOf(one));
  const button = form?.method === "get" && [...form.elements].find(sends);
  return Boolean(button) && (form.requestSubmit(), true);
}

function chips(ticked) {
  const removes = (one) => nameOf(one).toLowerCase().includes(ticked.label.toLowerCase()) && /remove|clear|[×✕]|chip|active/i.test(`${nameOf(one)} ${marksOf(one)}`);
  return hasChanged(ticked) ? { "theme.controls.chips": [all("a[href], button", main).some(removes), `links that remove ${ticked.label}`] } : {};
}
