<!-- The tree of moves, and what can be done to the one that is shown. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { CommonView, GameUi, StudyUi } from '../../table/contract';
  import { seatColour } from '../../table/seats';
  import Confirmation from '../../ui/Confirmation.svelte';
  import MoveSketch from '../MoveSketch.svelte';
  import type { Node } from './tree.svelte';

  interface Props {
    root: Node;
    current: Node;
    goTo: (node: Node) => void;
    onchange: () => void;
    /** Called when a move is chosen, so that the page can bring the board into view. */
    onchosen: () => void;
    ui: GameUi;
    study: StudyUi;
    view: CommonView;
    names: Person[];
  }
  let { root, current, goTo, onchange, onchosen, ...drawing }: Props = $props();

  const MAX_COMMENT = 2000;
  let list: HTMLElement;
  let doomed = $state.raw<Node>();

  /** Deals are many, so only those that someone has worked on are listed. */
  const isListed = (node: Node) =>
    !node.isDeal || node.comment !== '' || node.parent!.children.length > 1;
  const marked = $derived(current.line.findLast(isListed) ?? root);

  $effect(() => {
    void marked;
    // In a dialog, nothing has a size until it has opened.
    const frame = requestAnimationFrame(() => {
      const chosen = list.querySelector<HTMLElement>('[aria-current="true"]');
      if (chosen) list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
    });
    return () => cancelAnimationFrame(frame);
  });

  /** Goes on past the move's deals, unless one of them is listed and would then be marked instead. */
  function choose(node: Node) {
    goTo(node.dealt.line.slice(node.line.length).some(isListed) ? node : node.dealt);
    onchosen();
  }

  function remove(node: Node) {
    node.remove();
    goTo(node.parent!);
    onchange();
  }

  function askToRemove() {
    const isLittle = marked.descendants().every((node) => node.isDeal && !node.comment);
    if (isLittle && !marked.comment) remove(marked);
    else doomed = marked;
  }
</script>

{#snippet line(nodes: Node[], first: number)}
  {const frames = $derived.by(() => {
    let frame = first;
    return nodes.map((node) => (node.isDeal ? frame : ++frame));
  })}
  {#each nodes as node, at (node)}
    {#if isListed(node)}
      <button
        class="move"
        style:border-color={node.isDeal ? undefined : seatColour(node.seat)}
        data-node={node.move}
        aria-current={node === marked}
        onclick={() => choose(node)}
      >
        {#if !node.isDeal}
          <span class="soft">{n(frames[at])}</span>
          <span class="unseen">{drawing.names[node.seat]}</span>
        {/if}
        <MoveSketch move={node.move} {...drawing} />
      </button>
    {/if}
    {#if node.comment}<p class="comment" dir="auto">{node.comment}</p>{/if}
    {#if node.parent!.children[0] === node}
      {#each node.parent!.children.slice(1) as other (other)}
        <div class="variation">{@render line(other.sequel, at ? frames[at - 1] : first)}</div>
      {/each}
    {/if}
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="moves" bind:this={list} role="group" tabindex="0" aria-label={t('board-moves')}>
  <button class="move" aria-current={marked === root} onclick={() => choose(root)}>
    {t('board-beginning')}
  </button>
  {#if root.comment}<p class="comment" dir="auto">{root.comment}</p>{/if}
  {@render line(root.sequel.slice(1), 0)}
</div>
<div class="editing">
  <textarea
    dir="auto"
    rows="2"
    maxlength={MAX_COMMENT}
    placeholder={t('board-comment')}
    aria-label={t('board-comment')}
    value={marked.comment}
    oninput={(event) => ((marked.comment = event.currentTarget.value), onchange())}></textarea>
  <div class="row wrap">
    {#if current.isDeal}
      <button
        class="button"
        onclick={() => (goTo(current.line.findLast((node) => !node.isDeal) ?? root), onchosen())}
      >
        {t('board-other-deal')}
      </button>
    {/if}
    {#if !current.isMain}
      <button class="button" onclick={() => (current.promote(), onchange())}>
        {t('board-promote')}
      </button>
    {/if}
    {#if marked !== root}
      <button class="button danger" onclick={askToRemove}>{t('board-remove')}</button>
    {/if}
  </div>
</div>
{#if doomed}
  <Confirmation
    action={t('board-remove')}
    warning={t('board-remove-about')}
    isGrave
    onconfirm={() => remove(doomed!)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  .moves,
  .variation {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 3px;
  }
  .moves {
    position: relative;
    max-height: 45dvh;
    padding: 3px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    font-size: max(12px, 0.88em);
  }
  :global(aside) .moves {
    flex: 1 1 0;
    min-height: 10em;
    max-height: none;
    font-size: inherit;
  }
  .variation {
    flex-basis: 100%;
    min-width: 0;
    padding-inline-start: 0.5em;
    border-inline-start: 2px solid var(--line);
  }
  .move {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-height: 32px;
    padding: 0 0.35em;
    border-inline-start: 4px solid var(--line);
    border-radius: 5px;
    background: var(--sunken);
    text-align: start;
  }
  .move[aria-current='true'] {
    background: var(--lit);
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .comment {
    flex-basis: 100%;
    font-style: italic;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .editing {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  textarea {
    flex: 1 1 18em;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--sunken);
    color: inherit;
    font: inherit;
  }
</style>
