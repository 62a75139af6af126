function sectionsOf(root, depth = 0) {
  const isPart = (one) => !one.matches("script, style, link, noscript, h1") && !inChrome(one) && !isFloating(one) && (textOf(one) || one.querySelector("img, video, [style*=url]"));
  const blocks = [...root.children].filter((one) => isPart(one) && (!isStyled || box(one).height > 20 || all(":scope > *", one).some(isShown)));
  // A wrapper has the header or the footer in it, or most of the page and several headings.
  const wraps = (one) =>
    one.contains(header) || one.contains(footer) || (blocks.length === 1 && !one.matches("section")) ||
    (!one.matches("section, .shopify-section") && isStyled && box(one).height > Math.max(1500, box(root).height * 0.7) && all(":scope > *", one).every((part) => !isShown(part) || box(part).width > innerWidth * 0.6));
  return blocks.flatMap((one) => (depth < 12 && wraps(one) ? sectionsOf(one, depth + 1) : [one]));
}

const widestPicture = (section) =>
  Math.max(0, ...[section, ...all("*", section).slice(0, 400)].filter((one) => one.matches("img, video, picture, svg[class*=placeholder]") || getComputedStyle(one).backgroundImage.includes("url")).map((one) => box(one).width));

function sectionKind(section, isFirst, goods, shelves) {
  const text = textOf(section);
  const targets = (test) => distinct(all("a[href]", section).filter(test).map((link) => link.href)).length;
  const pictures = all("img, video, [style*=url]", section).length;
  const isWide = isStyled && widestPicture(section) > innerWidth * 0.7;
  const slides = section.matches("[aria-roledescription=carousel i]") || section.querySelector("[aria-roledescription=carousel i], [class*=slideshow], [class*=swiper], [class*=slider], [class*=carousel]");
  if (section.querySelector("[type=email]") && !section.querySelector("textarea, [type=password]") && !goods) return "newsletter";
  if (section.querySelector("blockquote") || /testimonial/i.test(marksOf(section))) return "testimonials";
  if (isStyled && box(section).height < 260 && all("img, svg, i", section).filter((one) => isShown(one) && box(one).width < 160).length > 2 && text.length > 30 && shelves < 3 && !goods) return "benefits";
  if (isWide && box(section).height > 200 && !MONEY.test(text)) return slides ? "carousel" : "banner";
  if (goods > 1 || (MONEY.test(text) && all("form, article", section).length > 2 && !/\bcode\b/i.test(text))) return "products";
  if (goods === 1) return "spotlight";
  if (all("details", section).length > 1) return "faq";
  if (targets((link) => /\/(blogs?|news|journal)\/./.test(link.pathname)) > 1) return "blog";
  if (/\bcode:? [A-Z0-9]{4,}/.test(text.replace(/Code/g, "code"))) return "offers";
  if (slides && (!isStyled || isFirst) && pictures && shelves < 4) return "carousel";
  if (isStyled && box(section).height < 70 && (section.querySelector("[class*=marquee], [class*=scrolling]") || targets((link) => /polic|shipping|returns/.test(link.pathname)) > 1)) return "ticker";
  if (targets((link) => /polic|shipping|returns/.test(link.pathname)) > 1) return "benefits";
  if (targets((link) => /vendor|brand/.test(link.href)) > 2 || /\bbrands\b/i.test(textOf(section.querySelector("h2")))) return "brands";
  if (shelves > 1 && (shelves > 2 || pictures > 1)) return isStyled && widestPicture(section) < 230 ? "departments" : pictures >= shelves * 0.8 ? "collections" : "departments";
  if (isFirst && isStyled && box(section).height > 300) return widestPicture(section) > innerWidth * 0.3 ? "hero" : "banner";
  if (!pictures) return text.length > 120 ? "story" : null;
  return isFirst ? "hero" : text.length > 220 ? "story" : isStyled && box(section).height < 200 ? null : "banner";
}

// How many things a section has, and how many of them stand side by side.
function gridOf(paths, section) {
  const cards = cardsOf(paths, section, 48).filter((card) => !isStyled || box(card).width > 0);
  if (!isStyled || cards.length < 2) return { count: cards.length || null };
  const inRow = cards.filter((card) => Math.abs(box(card).top - box(cards[0]).top) < 10);
  const inView = inRow.filter((card) => box(card).left > -20 && box(card).right < Math.min(innerWidth, box(section).right) + 20).length;
  const fitting = Math.round(Math.min(innerWidth, box(commonAncestor(cards)).width) / box(cards[0]).width - 0.3);
  return { count: cards.length, columns: Math.min(Math.max(inView, fitting, 1), 8), scrolls: inRow.length === cards.length && inView < cards.length };
}

function home(products, collections) {
  const sections = [];
  for (const section of sectionsOf(main).slice(0, 40)) {
    const [goods, shelves] = [products, collections].map((paths) => distinct(linksTo(paths, section).map(pathOf)).length);
    const kind = sectionKind(section, !sections.length, goods, shelves);
    const grid = kind === "products" ? gridOf(products, section) : /collections|departments/.test(kind) ? gridOf(collections, section) : {};
    const height = isStyled && /hero|banner|carousel/.test(kind) ? Math.min(Math.max(Math.round(box(section).height / 20) * 20, 200), 900) : null;
    if (kind) sections.push({ kind, ...grid, height, span: isStyled && !height ? spanOf(section) : null });
  }
  return sections.slice(0, 30);
}
