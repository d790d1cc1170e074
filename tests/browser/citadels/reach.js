// Tries all that a table of Citadels points to, as a player would who knew nothing of its rules:
// the glowing pieces, and the dock's buttons that are not refused. It stops short of playing.
// Returns each move that it found with the taps that lead to it, and all that the dock said.
async () => {
  const [found, said] = [{}, new Set()];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const CANCEL = '.dock .cancel button';

  /** A mat is tapped by its head. What lies under another element cannot be tapped at all. */
  async function tap(selector) {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + (element.matches('.open') ? 8 : height / 2));
    if (!element.contains(hit)) throw new Error(`${selector} is covered by ${hit?.outerHTML.slice(0, 80)}`);
    element.click();
    // Svelte draws in a microtask, and a dialog that closes itself takes a second one.
    for (let turn = 0; turn < 4; turn++) await null;
  }

  const targets = (within) => [
    ...new Set(all(`${within} button.target`).map(({ dataset }) => `${within} button[data-place="${dataset.place}"]`)),
  ];

  /** The ways to each glowing piece. A city that is too small to tap is opened first. */
  async function waysToTargets() {
    const ways = targets('.board').map((target) => [target]);
    for (const seat of new Set(all('.summary.target').map((card) => card.closest('.mat').dataset.mat))) {
      const mat = `[data-mat="${seat}"] .open`;
      await tap(mat);
      ways.push(...targets('dialog').filter((target) => target.includes('"city:')).map((target) => [mat, target]));
      await tap('dialog button');
    }
    return ways;
  }

  async function follow(taps) {
    while (document.querySelector(CANCEL)) await tap(CANCEL);
    for (const selector of taps) await tap(selector);
  }

  async function explore(taps, isOnAPiece) {
    await follow(taps);
    said.add(document.querySelector('.dock').innerText);
    const ids = all('.dock [data-move]').map(({ dataset }) => dataset.move);
    const several = ids.find((id) => id.startsWith('several '))?.replace('several ', '');
    const open = all('.dock [data-move][aria-disabled=false]').map(({ dataset }) => dataset.move);
    const button = (id) => `.dock [data-move="${id}"]`;
    const ways = isOnAPiece && !several ? [] : await waysToTargets();
    if (several) {
      // Each piece that can join the choice stands for one move, and the button closes the choice.
      for (const way of ways) found[`${several} ${/:([a-z-]+)"/.exec(way.at(-1))[1]}`] ??= null;
      if (open.length && !taps.length) found.done = [button(open[0])];
      return;
    }
    for (const id of open.filter((id) => !id.startsWith('aim '))) found[id] ??= [...taps, button(id)];
    for (const id of open.filter((id) => id.startsWith('aim '))) await explore([...taps, button(id)], false);
    for (const way of ways) await explore([...taps, ...way], true);
  }

  await explore([], false);
  await follow([]);
  return { found, said: [...said] };
}
