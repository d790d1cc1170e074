<!-- Shows a piece large beside where it lies: on hover, a long press, the V key, or a board's word. -->
<script lang="ts">
  import type { Person } from '../lib/person';
  import type { GameUi, Scene } from './contract';
  import { isForTheTable, keyOf } from './keyboard.svelte';
  import { looking } from './looking.svelte';

  let { ui, scene, names }: { ui: GameUi; scene: Scene; names: Person[] } = $props();

  const HOVER_MS = 550;
  const LONG_PRESS_MS = 450;
  const MARGIN = 6;
  // A finger that has moved this far is dragging, and no longer pressing.
  const DRAG_PX = 12;

  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasLongPress = false;
  let pressed: PointerEvent | undefined;

  const pieceAt = (event: Event) => (event.target as Element).closest<HTMLElement>('[data-piece]');

  function onpointerover(event: PointerEvent) {
    const element = pieceAt(event);
    if (event.pointerType !== 'mouse' || looking.at?.isPinned) return;
    if (element && element === looking.at?.element) return;
    clearTimeout(timer);
    looking.close();
    if (!element || event.buttons || element.matches('[aria-pressed=true]')) return;
    timer = setTimeout(() => element.isConnected && looking.open(element, '', false), HOVER_MS);
  }

  function onpointerdown(event: PointerEvent) {
    const element = pieceAt(event);
    clearTimeout(timer);
    [wasLongPress, pressed] = [false, event];
    if (!element || event.pointerType === 'mouse') return;
    timer = setTimeout(() => {
      wasLongPress = true;
      looking.open(element);
    }, LONG_PRESS_MS);
  }

  function onpointermove({ buttons, clientX, clientY }: PointerEvent) {
    if (!buttons || !pressed) return;
    if (Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) < DRAG_PX) return;
    clearTimeout(timer);
    if (wasLongPress || !looking.at?.isPinned) looking.close();
  }

  function onclickcapture(event: MouseEvent) {
    const [element, before] = [pieceAt(event), looking.at];
    const isOnItself = (event.target as Element).closest('.loupe');
    if (!wasLongPress) looking.close();
    if (wasLongPress || isOnItself) event.stopPropagation();
    else if (element && !element.closest('button:not([data-looks])')) {
      if (!before?.isPinned || before.element !== element) looking.open(element);
    }
    wasLongPress = false;
  }

  function onkeydowncapture(event: KeyboardEvent) {
    const element = pieceAt(event);
    const wasOpen = looking.at !== undefined;
    looking.close();
    if (event.key === 'Escape' && wasOpen) event.preventDefault();
    if (keyOf(event) === 'V' && element && !wasOpen && isForTheTable(event)) looking.open(element);
  }

  /**
   * Puts the loupe beside the piece where there is room, and otherwise above or below it. It also
   * keeps off whatever around the piece is marked `data-kept-clear`.
   */
  function place(loupe: HTMLElement) {
    const { element } = looking.at!;
    // Only what is inside an open dialog can lie above it.
    (element.closest('dialog') ?? element.closest('.screen')!).append(loupe);
    const piece = (element.closest('[data-kept-clear]') ?? element).getBoundingClientRect();
    const [width, height] = [loupe.offsetWidth, loupe.offsetHeight];
    const within = (start: number, size: number, room: number) =>
      Math.max(MARGIN, Math.min(start, room - size - MARGIN));
    const sides = [piece.right + MARGIN, piece.left - MARGIN - width];
    const x = sides.find((start) => start === within(start, width, innerWidth));
    const isLow = piece.top > innerHeight - piece.bottom;
    const y = x ? piece.top : isLow ? piece.top - MARGIN - height : piece.bottom + MARGIN;
    loupe.style.left = `${x ?? within(piece.left + (piece.width - width) / 2, width, innerWidth)}px`;
    loupe.style.top = `${within(y, height, innerHeight)}px`;
    return () => loupe.remove();
  }

  // The piece may have left the table, or be another seat's secret by now.
  $effect(() => {
    if (scene && looking.at && !looking.at.element.isConnected) looking.close();
  });
  $effect(() => () => (clearTimeout(timer), looking.close()));
</script>

<svelte:window
  {onpointerover}
  {onpointerdown}
  {onpointermove}
  {onclickcapture}
  {onkeydowncapture}
  onpointerup={() => clearTimeout(timer)}
  onpointercancel={() => clearTimeout(timer)}
  oncontextmenu={(event) => pieceAt(event) && event.preventDefault()}
  onresize={() => looking.close()}
/>

<div class="holder">
  {#if looking.at}
    {#key looking.at}
      <div class={['loupe', { pinned: looking.at.isPinned }]} role="status" {@attach place}>
        <ui.Closeup piece={looking.at.piece} {scene} {names} />
        {#if looking.at.refusal}<p class="refusal">{looking.at.refusal}</p>{/if}
      </div>
    {/key}
  {/if}
</div>

<style>
  .holder {
    display: contents;
  }
  .loupe {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 40;
    width: min(24em, 100vw - 12px);
    padding: 0.7em;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink);
    box-shadow: 0 10px 40px #000a;
    font-size: max(14px, 1em);
    pointer-events: none;
  }
  .pinned {
    pointer-events: auto;
  }
  .refusal {
    margin-top: 0.5em;
    color: var(--bad);
    font-weight: 600;
  }
</style>
