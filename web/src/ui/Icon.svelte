<script lang="ts" module>
  const PATHS = {
    crown: 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11zM5 21h14',
    settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
    close: 'm6 6 12 12M18 6 6 18',
    menu: 'M12 4a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M12 18a1 1 0 1 0 .01 0',
    log: 'M8 6h12M8 12h12M8 18h8M4 6h.01M4 12h.01M4 18h.01',
    chat: 'M4 5h16v11H10l-5 4v-4H4z',
    undo: 'M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4',
    up: 'm6 15 6-6 6 6',
    down: 'm6 9 6 6 6-6',
    back: 'm15 5-7 7 7 7',
    next: 'm9 5 7 7-7 7',
    hint: 'M9 18h6m-5 3h4M9 15a6 6 0 1 1 6 0z',
    plus: 'M12 5v14M5 12h14',
    check: 'm5 13 5 5L20 7',
    bot: 'M5 9h14v10H5zM12 9V5m-3 9h.01M15 14h.01M2 13v3m20-3v3',
    away: 'M3 3l18 18M5 12a10 10 0 0 1 4-2m6 0a10 10 0 0 1 4 2M9 16a5 5 0 0 1 6 0m-3 4h.01',
    skip: 'm4 6 7 6-7 6zm9 0 7 6-7 6z',
    hide: 'M3 9c4 7 14 7 18 0M6 13l-2 3m8-2v4m6-5 2 3',
    review: 'M4 4v16h16M7 15l4-5 3 3 6-7',
    minus: 'M5 12h14',
    edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
    branch: 'M6 4v16M6 14c0-5 12-1 12-8M15 8l3-3 3 3',
    person: 'M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0',
    cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
    play: 'M8 4h11v15H8zM5 7v14h11m-2.5-13 2.5 3.5-2.5 3.5-2.5-3.5z',
    people: 'M9 5a3.5 3.5 0 1 0 .01 0M2 20c1-7 13-7 14 0M16 5a3.5 3.5 0 0 1 0 7m3 3c2 1 2.6 3 3 5',
    ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
    target: 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01',
    search: 'M10 4a6 6 0 1 0 .01 0m4.5 10.5L20 20',
    file: 'M6 3h8l4 4v14H6zM14 3v4h4',
    key: 'M8 10a5 5 0 1 0 .01 0m3.5 1.5L20 3m-3 3 3 3',
    sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
    book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14',
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={name}><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :global([dir='rtl']) :is(.back, .next, .undo, .log, .skip) {
    scale: -1 1;
  }
</style>
