// Runs in every frame before its own scripts. `illegible()` then lists the text on show that is too
// small, clipped or overlapping: in the document, in Plotly's charts and on canvases.
{
  const LEAST = 19.95;
  const SLACK = 2;
  const painted = new WeakMap();
  const pens = CanvasRenderingContext2D.prototype;
  const { fillText, reset } = pens;

  pens.reset = function () {
    painted.delete(this.canvas);
    reset.call(this);
  };
  pens.fillText = function (text, x, y, widest = Infinity) {
    const ink = this.measureText(text);
    const squeeze = Math.min(1, widest / ink.width);
    const turn = this.getTransform();
    const corners = [
      [x - squeeze * ink.actualBoundingBoxLeft, y - ink.actualBoundingBoxAscent],
      [x + squeeze * ink.actualBoundingBoxRight, y + ink.actualBoundingBoxDescent],
    ].map(([x, y]) => turn.transformPoint({ x, y }));
    const size = Number(/([\d.]+)px/.exec(this.font)[1]) * Math.hypot(turn.a, turn.b);
    painted.set(this.canvas, [...(painted.get(this.canvas) ?? []), { text, size, corners }]);
    fillText.call(this, text, x, y, Math.min(widest, 1e6));
  };

  const onShow = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  function* canvasTexts() {
    for (const canvas of [...document.querySelectorAll("canvas")].filter(onShow)) {
      const frame = canvas.getBoundingClientRect();
      const scale = frame.width / canvas.width;
      for (const { text, size, corners } of painted.get(canvas) ?? []) {
        const [from, to] = corners;
        const [x, y] = [frame.x + scale * from.x, frame.y + scale * from.y];
        const box = new DOMRect(x, y, scale * (to.x - from.x), scale * (to.y - from.y));
        // A canvas is a whole number of pixels wide, which blurs the scale a little.
        yield { text, size: size * scale * 1.005, box, element: canvas };
      }
    }
  }

  function* documentTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      const text = node.data.trim();
      if (!text || !onShow(element) || element.closest(".skip, option")) continue;
      const style = getComputedStyle(element);
      const turn = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = Number.parseFloat(style.fontSize) * Math.hypot(turn.a, turn.b);
      // Indices and exponents are smaller than their line by nature.
      const script =
        Number(style.mathDepth) > 0 ||
        element.closest("sub, sup, tspan[dy], tspan[baseline-shift]");
      const range = new Range();
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const spare = Math.max(0, height - 0.8 * size) / 2;
        const box = new DOMRect(x, y + spare, width, height - 2 * spare);
        if (width > 1) yield { text, size: script ? Infinity : size, box, element };
      }
    }
  }

  const within = (box, frame) =>
    box.left > frame.left - SLACK &&
    box.right < frame.right + SLACK &&
    box.top > frame.top - SLACK &&
    box.bottom < frame.bottom + SLACK;

  /** "clipped", "scrolled" out of sight, or nothing. */
  function cut({ box, element }) {
    for (let part = element; part !== document.body; part = part.parentElement) {
      const { overflowX, overflowY, position, clipPath } = getComputedStyle(part);
      if (clipPath.startsWith("inset")) return "unseen";
      const overflow = overflowX + overflowY;
      if (overflow !== "visiblevisible" && !within(box, part.getBoundingClientRect()))
        return /auto|scroll/.test(overflow) && !part.matches(".card") ? "scrolled" : "clipped";
      if (position === "fixed") break;
    }
    const height = document.querySelector(".course") ? Infinity : innerHeight;
    return within(box, { left: 0, top: 0, right: innerWidth, bottom: height }) ? "" : "clipped";
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  window.illegible = () => {
    const magnified = frameElement.getBoundingClientRect().width / innerWidth;
    const faults = new Set();
    const seen = [];
    for (const one of [...documentTexts(), ...canvasTexts()]) {
      const where = one.element.closest(".card")?.classList[1] ?? "page";
      const note = (fault) => faults.add(`${where}: ${fault}: ${one.text.slice(0, 24)}`);
      const hidden = cut(one);
      if (hidden === "unseen") continue;
      if (one.size * magnified < LEAST) note(`${Math.round(one.size * magnified)} px`);
      if (hidden) note(hidden);
      if (hidden) continue;
      const formula = one.element.closest("math");
      const others = seen.filter(({ element }) => !formula?.contains(element));
      const under = others.find(({ box }) => overlap(box, one.box));
      if (under) note(`overlaps ${under.text.slice(0, 12)}`);
      seen.push(one);
    }
    return [...faults];
  };
}
