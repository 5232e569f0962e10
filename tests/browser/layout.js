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

  // Text stays on the screen and inside its control. Names and the latest event may end in an ellipsis.
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const element = text.parentElement;
    if (!element.checkVisibility() || element.closest(".unseen, .name, .ticker, .bubble, .shout, select, textarea, rt") || scroller(element)) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const frame = element.closest(".button, .segment, .tile, .panel, .box, .hero, .podium, .tag, .plate, .sign");
    if (element.closest(".unbroken, .move .label") && text.length < 7 && range.getClientRects().length > 1) report("a word is broken", element);
    if (mayScroll && text.data.trim() && !element.closest("svg, .card, .small-card") && parseFloat(getComputedStyle(element).fontSize) < 10) report("text under 10 px", element);
    if (outside(box, screen)) report("text off the screen", element);
    const middle = { left: box.left, right: box.right, top: box.top + 3, bottom: box.bottom - 3 }; // line boxes overhang
    if (frame && outside(middle, frame.getBoundingClientRect())) report("text outside its box", element);
  }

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
    for (const bubble of document.querySelectorAll(".bubble")) {
      const others = all(".plate").filter((plate) => plate.parentElement !== bubble.parentElement);
      if (others.some((plate) => overlap(bubble, plate) > 6)) report("a bubble covers another seat", bubble);
    }
    parts.forEach((one, index) => {
      if (outside(one.getBoundingClientRect(), screen)) report("off the screen", one);
      for (const other of parts.slice(index + 1)) if (overlap(one, other) > 2) report(`overlaps ${other.className}`, one);
    });
  }
  return faults;
}
