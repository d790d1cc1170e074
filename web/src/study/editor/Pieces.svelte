<!-- Some pieces in a position. Tapping one changes or removes it, and the last place adds one. -->
<script lang="ts" generics="Id extends string | number">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    label: string;
    pieces: Id[];
    most?: number;
    onchange: (pieces: Id[]) => void;
    picture: Snippet<[Id]>;
    picker: Snippet<[choose: (piece: Id) => void]>;
    /** More to say about the piece that was tapped. */
    details?: Snippet<[Id]>;
  }
  let { label, pieces, most = Infinity, onchange, picture, picker, details }: Props = $props();

  /** One past the last is a new piece. */
  let opened = $state<number>();

  function replace(...others: Id[]) {
    onchange(pieces.toSpliced(opened!, 1, ...others));
    opened = undefined;
  }
</script>

<div role="group" aria-label={label}>
  <p class="soft">{label}</p>
  <div class="row wrap">
    {#each pieces as piece, at (at)}
      <button data-edit={piece} onclick={() => (opened = at)}>{@render picture(piece)}</button>
    {/each}
    {#if pieces.length < most}
      <button
        class="add"
        aria-label={t('editor-add', { what: label })}
        onclick={() => (opened = pieces.length)}
      >
        <Icon name="plus" />
      </button>
    {/if}
  </div>
</div>

{#if opened !== undefined}
  <Dialog title={label} onclose={() => (opened = undefined)}>
    {#if opened < pieces.length}
      <div class="row wrap">
        {@render picture(pieces[opened])}
        <button class="button danger" onclick={() => replace()}>{t('editor-remove')}</button>
      </div>
      {@render details?.(pieces[opened])}
      <h3>{t('editor-replace')}</h3>
    {/if}
    {@render picker(replace)}
  </Dialog>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
  p {
    margin-bottom: 0.2rem;
  }
  /* The editor's verdict lies over the foot of the screen. */
  button {
    scroll-margin-bottom: 8rem;
  }
  .add {
    display: grid;
    align-self: stretch;
    place-items: center;
    width: 48px;
    min-height: 44px;
    border: 2px dashed var(--line);
    border-radius: 8px;
    color: var(--soft);
  }
</style>
