<!-- Draws a reason over the table: red and dashed for the move played, blue for the better one. -->
<script lang="ts">
  import { findSpot } from '../../lib/motion';
  import type { Reason } from '../types';

  let { reason }: { reason: Reason } = $props();

  type Point = { x: number; y: number };
  /** How far an arrow bows, as a share of its length, and the length of its head in pixels. */
  const BOW = 0.14;
  const HEAD = 15;
  /** A shorter arrow would be all head, and hide the figures that it joins. They get frames. */
  const SHORTEST = 4 * HEAD;

  let svg: SVGSVGElement;
  /** Where each spot that is on the table lies, from the drawing's corner. */
  let boxes = $state.raw<Record<string, DOMRect>>({});

  const arrows = $derived(reason.arrows ?? []);
  const marks = $derived(reason.marks ?? []);

  $effect(() => {
    const spots = [...marks, ...arrows.flatMap(({ source, target }) => [source, target])];
    const observer = new ResizeObserver(() => {
      const corner = svg.getBoundingClientRect();
      boxes = Object.fromEntries(
        spots.flatMap((spot) => {
          const box = findSpot(spot)?.getBoundingClientRect();
          if (!box) return [];
          return [[spot, new DOMRect(box.x - corner.x, box.y - corner.y, box.width, box.height)]];
        }),
      );
    });
    // The pieces move when the table's size changes, and when the dock's does.
    for (const element of [svg, ...document.querySelectorAll('.dock')]) observer.observe(element);
    return () => observer.disconnect();
  });

  const centre = (box: DOMRect) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

  const lengthOf = ({ source, target }: { source: string; target: string }) => {
    const [from, to] = [centre(boxes[source]), centre(boxes[target])];
    return Math.hypot(to.x - from.x, to.y - from.y);
  };

  const placed = $derived(arrows.filter(({ source, target }) => boxes[source] && boxes[target]));
  const drawn = $derived(placed.filter((arrow) => lengthOf(arrow) >= SHORTEST));
  const framed = $derived([
    ...marks.filter((spot) => boxes[spot]),
    ...placed.flatMap((arrow) => (drawn.includes(arrow) ? [] : [arrow.source, arrow.target])),
  ]);

  /** The point that is so many pixels from `from` on the way to `to`, and so many to its side. */
  function toward(from: Point, to: Point, ahead: number, aside = 0): Point {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
    return { x: from.x + ahead * x - aside * y, y: from.y + ahead * y + aside * x };
  }

  /** The arrow stops short of both centres, so that it hides no figure there. */
  function shape(source: DOMRect, target: DOMRect): { shaft: string; head: string } {
    const [from, to] = [centre(source), centre(target)];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const bend = toward(from, to, length / 2, BOW * length);
    const clear = (box: DOMRect) => Math.min(0.4 * box.width, 0.4 * box.height, length / 4);
    const [tail, tip] = [toward(from, bend, clear(source)), toward(to, bend, clear(target))];
    const at = ({ x, y }: Point) => `${x} ${y}`;
    const barb = (side: number) => at(toward(tip, bend, HEAD, (side * HEAD) / 2));
    return {
      shaft: `M${at(tail)}Q${at(bend)} ${at(toward(tip, bend, HEAD - 1))}`,
      head: `M${at(tip)}L${barb(1)}L${barb(-1)}z`,
    };
  }
</script>

<svg bind:this={svg} aria-hidden="true">
  {#each framed as spot, at (at)}
    {const { x, y, width, height } = $derived(boxes[spot])}
    {const frame = $derived({ x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 8 })}
    <rect class={reason.about} data-mark={spot} {...frame} />
  {/each}
  {#each drawn as arrow, at (at)}
    {const { shaft, head } = $derived(shape(boxes[arrow.source], boxes[arrow.target]))}
    <g class={arrow.about} data-arrow="{arrow.source} {arrow.target}">
      <path class="halo" d={shaft} /><path class="head" d={head} /><path class="stroke" d={shaft} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 3;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: #1456d0;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    /* Once the drawing has been seen, the figures under it show through. */
    opacity: 0.6;
    animation: recede 0.6s 3s backwards;
  }
  @keyframes recede {
    from {
      opacity: 1;
    }
  }
  .played {
    color: #c0263a;
  }
  rect {
    stroke: currentColor;
    stroke-width: 2.5;
  }
  .halo {
    stroke: #fff;
    stroke-width: 7;
  }
  .stroke {
    stroke: currentColor;
    stroke-width: 4;
  }
  .played .stroke {
    stroke-dasharray: 7 7;
  }
  rect.played {
    stroke-dasharray: 4 4;
  }
  .head {
    fill: currentColor;
    stroke: #fff;
    stroke-width: 1.5;
  }
</style>
