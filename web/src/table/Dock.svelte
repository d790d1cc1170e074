<!-- Where a move is composed and confirmed. It keeps the keyboard's place when its buttons change. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../lib/i18n.svelte';
  import { layout } from '../lib/layout.svelte';
  import { noteNewButtons } from '../lib/taps';
  import IconButton from '../ui/IconButton.svelte';
  import type { Action, Prompt } from './actions';
  import type { Host } from './contract';
  import { keyboard } from './keyboard.svelte';
  import { chanceAt } from './ratings';
  import { getTidings } from './story';

  let { host, prompt, children }: { host: Host; prompt: Prompt; children?: Snippet } = $props();

  const isWide = new MediaQuery('min-width: 700px');
  const allTidings = getTidings();
  let dock: HTMLElement;
  let lastPiece: HTMLElement | undefined;

  const isOneLine = $derived(
    layout.name === 'desk' || (layout.name === 'upright' && isWide.current),
  );
  const isActive = $derived(host.legalMoves.length > 0);
  const buttons = $derived(prompt.actions.map((action) => action.id).join());
  const confirms = $derived(
    prompt.actions.find((action) => action.kind === 'confirm' && !action.refusal)?.id,
  );
  const text = $derived(prompt.text);
  /** Why the button that was last tried does nothing. It lasts as long as the prompt. */
  let refusal = $derived(text && buttons ? '' : undefined);
  const warning = $derived(refusal || prompt.warning);
  /** A move that is being composed needs the room. */
  const tidings = $derived(prompt.cancel || (warning && !text) ? [] : allTidings());
  const asks = $derived(prompt.asks);

  const isLikely = ({ kind, refusal, isOnlyChoice }: Action) =>
    !refusal && (kind === 'confirm' || kind === 'offer' || isOnlyChoice);

  function run(action: Action) {
    if (action.refusal) refusal = action.refusal;
    else if (!host.isBusy) action.run();
  }

  function cancel() {
    // Clearing the choice would hide a move that is already on its way.
    if (host.isBusy) return;
    prompt.cancel!();
    if (keyboard.isInUse) lastPiece?.focus();
  }

  $effect(() => {
    void [buttons, isActive, host.controls];
    noteNewButtons();
    const isLost = document.activeElement === document.body;
    if (isLost) dock.focus({ preventScroll: true });
  });

  $effect(() => {
    if (!asks || !text || !untrack(() => keyboard.isInUse)) return;
    if (!document.activeElement?.matches(asks)) document.querySelector<HTMLElement>(asks)?.focus();
  });

  $effect(() => {
    if (!confirms || !untrack(() => keyboard.isInUse)) return;
    const focused = document.activeElement as HTMLElement;
    if (!dock.contains(focused)) lastPiece = focused;
    dock.querySelector<HTMLElement>(`[data-move="${confirms}"]`)?.focus();
  });
</script>

{#snippet button(action: Action)}
  <button
    class={[
      'button',
      action.kind,
      { primary: isLikely(action), pointed: host.advised?.includes(action.id) },
    ]}
    data-move={action.id}
    data-chance={chanceAt(host, (move) => move === action.id)}
    aria-disabled={Boolean(action.refusal)}
    aria-keyshortcuts={action.key}
    onclick={() => run(action)}
  >
    {action.label}
  </button>
{/snippet}

<section
  bind:this={dock}
  class={['dock layer', { isActive, isOneLine }]}
  tabindex="-1"
  aria-label={t('your-move')}
>
  {#if layout.name === 'sideways' && !host.note}<p class="title" aria-hidden="true">
      {host.title}
    </p>{/if}
  {#if host.note}<div class="note" role="status">{@render host.note()}</div>{/if}
  {#if host.controls}
    <div class="controls">{@render host.controls()}</div>
  {:else}
    <div class="words" aria-live={isActive ? 'polite' : 'off'}>
      {#if tidings.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (keyboards must be able to scroll it) -->
        <p class="tidings" role="group" aria-label={t('announcements')} tabindex="0">
          {#each tidings as tiding, index (index)}
            <span class={{ warning: tiding.isHit }}>{`${tiding.text} `}</span>
          {/each}
        </p>
      {/if}
      <span class="prompt">{text}</span>
      {#if warning}<strong class="warning">{warning}</strong>{/if}
    </div>
    <div class="buttons">
      <div class="choices">
        {@render children?.()}
        {#each prompt.actions.filter(({ kind }) => kind !== 'last') as action (action.id)}{@render button(
            action,
          )}{/each}
        {#if prompt.cancel}
          <span class="cancel">
            <IconButton icon="close" label={t('cancel')} key="Escape" onclick={cancel} />
          </span>
        {/if}
      </div>
      {#each prompt.actions.filter(({ kind }) => kind === 'last') as action (action.id)}{@render button(
          action,
        )}{/each}
    </div>
  {/if}
</section>

<style>
  .dock {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: dock;
    justify-content: space-between;
    gap: 0.2em 0.8em;
    min-width: 0;
    min-height: calc(3.3em + var(--target));
    padding: 0.3em 0.45em;
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink);
    box-shadow: var(--shadow);
    line-height: 1.2;
  }
  .isActive {
    box-shadow:
      0 0 0 2px var(--gold),
      var(--shadow);
  }
  .title {
    font-weight: 600;
  }
  .note {
    padding: 0.3em 0.5em;
    border-inline-start: 3px solid var(--focus);
    border-radius: 0.3em;
    background: var(--noted);
  }
  .warning {
    color: var(--bad);
    font-weight: 600;
  }
  /* More tidings than a small phone has room for scroll. A line cut in half shows that they do. */
  .tidings {
    max-height: max(4.3em, 30dvh - 9em);
    overflow-y: auto;
    font-weight: 600;
  }
  .choices,
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3em;
    min-height: var(--target);
  }
  .controls {
    flex: 1;
  }
  .dock :global(.button) {
    min-width: var(--target);
    min-height: var(--target);
    padding-block: 0;
  }
  .buttons {
    display: flex;
    align-items: flex-end;
    gap: 0.3em;
    /* They fade while a move is on its way. */
    will-change: opacity;
  }
  .choices {
    flex: 1;
    min-width: 0;
  }
  .buttons .button {
    padding-inline: 0.55em;
  }
  .buttons .confirm {
    min-width: 5.2em;
  }
  /* What ends a turn lies as far as it can from what confirms a move. */
  .last,
  .cancel {
    order: -1;
  }
  :global([aria-busy='true']) .buttons {
    opacity: 0.6;
  }
  :global(.sideways) .dock {
    justify-content: flex-start;
    min-height: 0;
    overflow-y: auto;
  }
  :global(.sideways) .buttons {
    flex: 1 0 auto;
    flex-direction: column;
    align-items: stretch;
  }
  :global(.sideways) .choices {
    align-content: flex-end;
  }
  :global(.sideways) .choices > .button {
    flex-grow: 1;
  }
  .isOneLine {
    flex-flow: row wrap;
    align-content: center;
    align-items: center;
    min-height: 4.5em;
    padding: 0.45em 0.8em;
  }
  :global(.desk) .dock {
    font-size: 1.05em;
  }
  .isOneLine .note {
    flex-basis: 100%;
    margin-bottom: 0.2em;
  }
  .isOneLine .words {
    flex: 1 1 11em;
  }
  .isOneLine .buttons {
    flex: 1 1 auto;
    min-width: min(100%, 19em);
  }
  .isOneLine .choices {
    gap: 0.45em;
  }
</style>
