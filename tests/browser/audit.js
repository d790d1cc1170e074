// Lists all that is wrong with how the page is laid out. An empty list is a pass.
() => {
  const faults = [];
  const root = document.querySelector('dialog[open]') ?? document.querySelector('.screen');
  const say = (fault, what) => faults.push(`${fault}: ${what.replace(/[\u2068\u2069\u200f]/g, '').trim().slice(0, 40)}`);
  const nameOf = (e) => e.dataset.piece ?? e.dataset.move ?? e.ariaLabel ?? e.className;
  const outside = (a, b) => Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) say('the page scrolls', '');

  // The log, the chat and dialogs may scroll. The herald and a reason's arrows lie over the board on purpose.
  const mayScroll = (e) => e.closest('aside, dialog');
  const passing = '.herald, .loupe, .cover, .dealing, .flying, [data-arrow]';
  const isShown = (e) => e.checkVisibility() && !e.closest(`${passing}, .unseen, .sideways h1, option`);
  const inkOf = (range, size) => {
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return { left, right, top: (top + bottom) / 2 - 0.33 * size, bottom: (top + bottom) / 2 + 0.3 * size };
  };
  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || !isShown(parent)) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 11.95) say(`text of ${size} px`, node.data);
    // A name that a player chose may end in an ellipsis.
    const isName = parent.closest('.clip');
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      if (boxes.some((box) => Math.abs(box.top - boxes[0].top) > size / 2)) say('broken word', word);
      if (!boxes.length || (isName && !parent.closest('[data-fact]'))) continue;
      const ink = inkOf(range, size);
      for (let e = parent; e !== root && !e.matches('aside .panel, [role=group][tabindex]'); e = e.parentElement) {
        const holds = getComputedStyle(e).overflow !== 'visible' || e.matches('.mat, .dock, .button:not(.plain), td, th');
        if (holds && outside(ink, e.getBoundingClientRect())) say('clipped', word);
      }
      if (mayScroll(parent)) continue;
      // What has been scrolled out of its box cannot be seen, and so covers nothing.
      const scroller = parent.closest('[role=group][tabindex]');
      if (scroller && outside(ink, scroller.getBoundingClientRect())) continue;
      if (outside(ink, screen)) say('off the screen', word);
      words.push({ word, ink, node });
    }
  }
  for (const [index, one] of words.entries()) {
    for (const other of words.slice(index + 1)) {
      if (one.node !== other.node && overlap(one.ink, other.ink)) say('texts overlap', `${one.word} / ${other.word}`);
    }
  }

  // A printed cost or name is marked `data-fact`, and must be seen unless it is part of a summary
  // that opens, marked `data-abridged`. The check of words above has dealt with its size.
  const paints = (e) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(e);
    const hasFill = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
    return (hasFill || e instanceof SVGGeometryElement) && !e.closest(passing);
  };
  // The browser finds only elements that take taps, so for a moment all of them do.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [solid];
  for (const fact of root.querySelectorAll('[data-fact]')) {
    if (fact.closest(`${passing}, [data-abridged], [inert]`)) continue;
    const what = `${fact.textContent} of ${nameOf(fact.closest('[data-piece]') ?? fact)}`;
    if (!fact.checkVisibility({ opacityProperty: true, visibilityProperty: true })) say('fact hidden', what);
    for (const { ink, node } of words.filter((word) => fact.contains(word.node))) {
      const corners = [ink.left + 1, ink.right - 1].flatMap((x) => [[x, ink.top + 1], [x, ink.bottom - 1]]);
      for (const point of [[(ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2], ...corners]) {
        const layers = document.elementsFromPoint(...point);
        const depth = layers.indexOf(node.parentElement);
        if (depth < 0) say('fact cut off', what);
        else if (layers.slice(0, depth).some((e) => !fact.contains(e) && paints(e))) say('fact covered', what);
      }
    }
  }
  document.adoptedStyleSheets = [];

  const parts = [...root.querySelectorAll('.mat, .dock, .piece:not(.open), .button, .lot, .facts li, .supply, .holdings, .head > *')]
    .filter((e) => isShown(e) && !mayScroll(e) && e.ariaPressed !== 'true')
    .map((e) => [e, e.getBoundingClientRect()]);
  for (const [index, [one, box]] of parts.entries()) {
    const holder = one.parentElement.closest('.mat, .dock');
    if (outside(box, holder?.getBoundingClientRect() ?? screen)) say('out of its place', nameOf(one));
    for (const [other, its] of parts.slice(index + 1)) {
      if (!one.contains(other) && overlap(box, its)) say('overlap', `${nameOf(one)} / ${nameOf(other)}`);
    }
  }
  if (root.matches('dialog') && (outside(root.getBoundingClientRect(), screen) || root.scrollWidth > root.clientWidth)) {
    say('the dialog is too wide', '');
  }
  return [...new Set(faults)];
}
