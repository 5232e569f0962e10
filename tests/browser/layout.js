// Lists what is wrong with the layout of the page as it stands.
// With `mayScroll`, as under zoom, a table may be taller than the screen, and wider than one of under 300 px.
(mayScroll) => {
  for (const animation of document.getAnimations()) animation.finish();
  const faults = [];
  const report = (what, element) => faults.push(`${what}: ${element.className} "${element.textContent.slice(0, 24)}"`);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const { scrollWidth, scrollHeight } = document.documentElement;
  const atTable = document.body.dataset.screen === "table";
  const width = mayScroll && document.querySelector(".table") ? Math.max(innerWidth, 300) : innerWidth;
  if (scrollWidth > width || (atTable && !mayScroll && scrollHeight > innerHeight)) faults.push("the page scrolls");
  for (const use of document.querySelectorAll("use")) if (!document.querySelector(use.getAttribute("href"))) faults.push(`no drawing ${use.getAttribute("href")}`);

  const front = document.querySelector(".dialog, .pause:not(.summary)") ?? document.querySelector("main");
  const scroller = (element) => element.parentElement.closest(".options, .summary ul, .log, .sheet-of-scores, .dialog .panel" + (mayScroll ? ", .introduction .panel" : ""));
  const outside = (box, frame) => box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
  const overlap = (...pair) => {
    const [a, b] = pair.map((element) => element.getBoundingClientRect());
    return Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  };
  const screen = { left: innerWidth - width, right: width, top: atTable && !mayScroll ? 0 : -Infinity, bottom: atTable && !mayScroll ? innerHeight : Infinity };

  // Returns the position in the element's text, without its readings, at which each line after the first begins.
  const lineStarts = (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), starts = [];
    let words = "", bottom;
    for (let text; (text = texts.nextNode()); ) {
      if (text.parentElement.closest("rt")) continue;
      for (let at = 0; at < text.length; at++) {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const box = range.getBoundingClientRect();
        if (box.width && box.top + box.height / 2 > bottom) starts.push(words.length + at);
        if (box.width) bottom = box.bottom;
      }
      words += text.data;
    }
    return Object.assign(starts, { words });
  };
  for (const sentence of all(".prompt p:not(:has(bdi)), .introduction li, .bubble", front)) {
    const starts = lineStarts(sentence), wordStarts = [...new Intl.Segmenter("ja", { granularity: "word" }).segment(starts.words)].map(({ index }) => index);
    if (innerWidth >= 300 && starts.some((at) => !wordStarts.includes(at) && starts.words[at - 1] !== " ")) report("a line breaks inside a word", sentence);
  }

  // Text stays on the screen and inside its control. Names and the latest event may end in an ellipsis.
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const element = text.parentElement;
    if (!element.checkVisibility() || element.closest(".unseen, .name, .curtain bdi, .ticker, .bubble, .shout, select, textarea, rt") || scroller(element)) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const frame = element.closest(".button, .segment, .tile, .panel, .box, .hero, .podium, .tag, .plate, .sign");
    if (element.closest(".unbroken, .move .label") && text.length < 7 && range.getClientRects().length > 1) report("a word is broken", element);
    if (range.getClientRects().length > 2 && box.width < 2.2 * parseFloat(getComputedStyle(element).fontSize)) report("words stacked in a column", element);
    const least = element.closest(".table") ? 11 : mayScroll ? 10 : 0;
    if (text.data.trim() && !element.closest("svg, .card, .small-card") && parseFloat(getComputedStyle(element).fontSize) < least - 0.01) report(`text under ${least} px`, element);
    if (outside(box, screen)) report("text off the screen", element);
    const middle = { left: box.left, right: box.right, top: box.top + 3, bottom: box.bottom - 3 }; // line boxes overhang
    if (frame && outside(middle, frame.getBoundingClientRect())) report("text outside its box", element);
  }

  for (const word of all("ruby", front)) {
    const line = (word.closest(".unbroken") ?? word).parentElement;
    if (line.childNodes.length > 1 && /flex|grid/.test(getComputedStyle(line).display)) report("a reading splits its line", line);
  }
  for (const words of all(":not(.button) > .words", front)) if (words.clientWidth < 3.5 * parseFloat(getComputedStyle(words).fontSize)) report("words squeezed into a column", words);
  for (const tag of all(".tile .tag", front)) {
    const title = new Range();
    title.selectNodeContents(tag.parentElement.querySelector("b"));
    if (overlap(tag, title) > 3) report("covers the tile's title", tag);
  }

  for (const sentence of all(".phrases", front)) {
    const starts = lineStarts(sentence);
    if (innerWidth >= 300 && starts.some((at) => /[+−]\d|\d[枚点位人回]/.test(starts.words.slice(at - 1, at + 1)))) report("a number is parted from its sign or unit", sentence);
  }
  for (const name of all(".who .name", front)) if (innerWidth >= 320 && name.clientWidth < Math.min(name.scrollWidth, 2.9 * parseFloat(getComputedStyle(name).fontSize))) report("a name is cut short", name);
  for (const panel of all(".curtain .panel")) if (outside(panel.querySelector("button").getBoundingClientRect(), panel.getBoundingClientRect()) || panel.scrollTop) report("its button is cut off", panel);

  const cards = all(".held").length;
  for (const control of all("button, select, input", front)) {
    if (!atTable || mayScroll || scroller(control)) control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    if (outside(box, screen)) report("control off the screen", control);
    if (Math.min(box.width, box.height) < 43.5) report(`control under 44 px`, control);
    if (control.matches("input:not([type])") && box.width < 100) report("field under 100 px", control);
    // A card shows its corner, 24 px wide in a hand of up to 30, or 16 where only two rows fit; any other control shows whole.
    const points = control.matches(".held")
      ? [[box.left + 5, box.top + 12], ...(cards <= (innerHeight < 360 ? 16 : 30) ? [[box.left + 23, box.top + 12]] : [])]
      : [0.25, 0.5, 0.75].map((share) => [box.left + box.width * share, box.top + box.height * share]);
    if (!points.every(([x, y]) => control.contains(document.elementFromPoint(x, y)))) report("covered control", control);
  }

  if (atTable && front.matches("main")) {
    const parts = all(".plate, .laid, .area, .sign, .prompt p, .picker, .hand, .buttons, .summary .panel");
    const seatOf = (element) => element.closest(".seat");
    const mustShow = all(".card, .small-card, .figure, .sign, .caption, button, .yours p", front).filter((part) => !scroller(part));
    for (const bubble of document.querySelectorAll(".bubble")) {
      const ofOthers = all(".plate, .tag").filter((part) => seatOf(part) !== seatOf(bubble));
      for (const part of [...mustShow, ...ofOthers]) if (overlap(bubble, part) > 3) report(`covers ${part.classList[0]}`, bubble);
      if (outside(bubble.getBoundingClientRect(), screen)) report("off the screen", bubble);
    }
    if (document.querySelector(".shout") && document.querySelector(".prompt.yours")) faults.push("a banner is up during the player's turn");
    for (const tag of all(".seat .tag")) {
      const ofOthers = all(".plate, .tag, .card, .small-card, .area, .prompt p, button", front).filter((part) => !scroller(part) && seatOf(part) !== seatOf(tag));
      for (const part of [...ofOthers, ...all(".figure, .card, .small-card", seatOf(tag))]) if (overlap(tag, part) > 3) report(`covers ${part.classList[0]}`, tag);
    }
    for (const card of all(".held:not(.lifted)")) if (all(".own .figure, .cry").some((part) => overlap(card, part) > 2)) report("covers the player's seat", card);
    const laid = all(".rivals .laid > *");
    for (const one of laid) if (laid.some((other) => seatOf(other) !== seatOf(one) && overlap(one, other) > -7 && !one.matches(".bust") && !other.matches(".bust"))) report("two seats' cards read as one row", one);
    for (const name of all(".plate .name")) if (name.clientWidth < Math.min(name.scrollWidth, 24)) report("a seat has collapsed", name);
    for (const button of all(".buttons .button, .mine .button")) if (lineStarts(button).length > 2) report("words stacked in a column", button);
    for (const button of all(".picker button")) if (button.nextElementSibling && overlap(button, button.nextElementSibling) > 1) report("overlaps the next", button);
    if (innerWidth >= 320 && innerHeight >= 500 && new Set(all(".buttons > *").map((button) => button.offsetTop)).size > 1) faults.push("the buttons take two rows");
    for (const reading of document.querySelectorAll(".caption rt")) if (reading.parentElement.checkVisibility() && !reading.checkVisibility() && innerHeight >= 500) report("a reading is hidden", reading);

    const widthOf = (element) => element.getBoundingClientRect().width;
    const [required, top] = [".sign .suit", ".pile .card:last-child"].map((selector) => document.querySelector(selector));
    if (required && top && widthOf(required) < 0.6 * widthOf(top)) report("the required suit is small", required.parentElement);
    if (front.dataset.game === "blackstone") {
      const [tens, turned] = [".seat", ".middle"].map((place) => all(`${place} [data-card]`).map((card) => card.offsetHeight));
      if (Math.min(...tens) <= Math.max(...turned)) faults.push("a 10 is no larger than the middle's cards");
    }
    const [rows, ownRow] = [".summary ul", ".summary .own-row"].map((selector) => document.querySelector(selector));
    if (innerWidth >= 320 && innerHeight >= 560 && all('.summary [data-action="next"]').some((next) => next.getBoundingClientRect().bottom + scrollY > innerHeight)) faults.push("the way on is out of sight");
    if (ownRow && outside(ownRow.getBoundingClientRect(), rows.getBoundingClientRect())) report("out of sight", ownRow);
    if (ownRow && rows.scrollHeight > rows.clientHeight + 1 && ownRow.offsetHeight > 0.55 * rows.clientHeight) report("hides the other rows", ownRow);
    for (const note of all(".summary .note")) if (lineStarts(note).length > 1 && note.clientWidth < 5 * parseFloat(getComputedStyle(note).fontSize)) report("words stacked in a column", note);
    parts.forEach((one, index) => {
      if (outside(one.getBoundingClientRect(), screen)) report("off the screen", one);
      for (const other of parts.slice(index + 1)) if (!one.contains(other) && overlap(one, other) > 2) report(`overlaps ${other.className}`, one);
    });
  }
  return faults;
}
