function hex(color) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [alpha, ...channels] = [...pen.getImageData(0, 0, 1, 1).data].reverse();
  return alpha < 200 ? null : `#${channels.reverse().map((one) => one.toString(16).padStart(2, "0")).join("")}`;
}

const groundOf = (element) => hex(getComputedStyle(element).backgroundColor);
const commonest = (things) => things.toSorted((a, b) => things.filter((one) => one === b).length - things.filter((one) => one === a).length)[0];

// Every picture is the same placeholder, so each gets back the shape that its markup states.
function shapePictures() {
  for (const one of all("img[width][height]").filter((one) => one.getAttribute("width") > 0 && one.getAttribute("height") > 0)) {
    if (getComputedStyle(one).aspectRatio.startsWith("auto")) one.style.aspectRatio = `${one.getAttribute("width")} / ${one.getAttribute("height")}`;
  }
}

// A pop-up that no script closes would hide the page.
function prepare() {
  for (const one of floating().filter((one) => box(one).top > 200 || box(one).height > 300)) one.style.setProperty("display", "none", "important");
  scrollTo({ top: 0, behavior: "instant" });
  const pictures = all("img, video").filter(isShown).slice(0, 2000).map((one) => [box(one).left, box(one).top, box(one).right, box(one).bottom]);
  return { isStyled, height: document.documentElement.scrollHeight, pictures };
}

function spanOf(element) {
  return element && box(element).height > 5 ? [box(element).top + scrollY, box(element).bottom + scrollY] : null;
}

const overlaps = (row) => all("img, video", main).some((one) => !inChrome(one) && box(one).width > innerWidth * 0.7 && box(one).top < box(row).top + 10);

// From where to where each band of the page runs. Their colours are read from a screenshot.
function bands() {
  const name = header && logo();
  const row = name && (ancestors(name).find((one) => box(one).width > innerWidth * 0.6) ?? name);
  const top = Math.max(0, ...[header, announcementBar()].map((one) => spanOf(one)?.[1] ?? 0).filter((end) => end < 400));
  return {
    announcement: spanOf(announcementBar()),
    // Over a picture, it has no colour of its own.
    header: row && overlaps(row) ? null : spanOf(row ?? header),
    footer: spanOf(footer),
    background: [top, Math.max(spanOf(footer)?.[0] ?? document.documentElement.scrollHeight, top + 50)],
  };
}

function buttons() {
  const looksLikeOne = (one) => isShown(one) && box(one).height > 24 && box(one).height < 90 && box(one).width > 50 && box(one).width < 700 && nameOf(one) && !one.matches(".skip-link, [class*=skip], [class*=swatch], [class*=shopify-payment]");
  const pressed = all("a, button, input[type=submit]").filter(looksLikeOne).slice(0, 200);
  const isOutlined = (style) => parseFloat(style.borderLeftWidth) > 0 || style.boxShadow !== "none";
  return pressed.flatMap((one) => {
    const style = getComputedStyle(one);
    const isButton = groundOf(one) || isOutlined(style) || /\b(btn|button)\b/.test(one.className);
    return isButton ? [{ color: groundOf(one), radius: parseFloat(style.borderTopLeftRadius), buys: one === buyButton() }] : [];
  });
}

function type() {
  const texts = all("p, li, span, a, h3", main).filter((one) => !inChrome(one) && [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim()) && box(one).width > 0);
  const styles = texts.slice(0, 150).map((one) => getComputedStyle(one));
  const reduced = all("[class*=sale], [class*=discount], [class*=special], ins", main).filter(isShown).slice(0, 40);
  const panels = all("section, div, aside", main).slice(0, 1500).filter((one) => box(one).width > 200 && box(one).height > 100);
  return {
    text: commonest(styles.map((style) => hex(style.color)).filter(Boolean)) ?? hex(getComputedStyle(main).color),
    heading: getComputedStyle(all("h1, h2", main).find((one) => box(one).height > 2) ?? main).fontFamily,
    body: commonest(styles.map((style) => style.fontFamily)) ?? getComputedStyle(main).fontFamily,
    sales: reduced.flatMap((one) => [groundOf(one), hex(getComputedStyle(one).color)]).filter(Boolean),
    panels: panels.map(groundOf).filter(Boolean),
  };
}
