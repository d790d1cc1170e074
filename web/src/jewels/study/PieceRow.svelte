<!-- A row of cards or tiles in the editor, drawn and picked as the game draws and picks them. -->
<script lang="ts" module>
  /** The cards among these that are known by their ids. */
  export const known = (cards: (number | string | null)[]) =>
    cards.filter((card) => typeof card === 'number');
</script>

<script lang="ts" generics="Position">
  import type { Component } from 'svelte';
  import Pieces from '../../study/editor/Pieces.svelte';
  import type { Gem } from '../types';
  import CardDetails from './CardDetails.svelte';

  type Id = number | string;
  interface Props {
    label: string;
    kind: string;
    ids: Id[];
    /** The pieces that may be added. */
    spare: number[];
    most: number;
    onchange: (ids: number[]) => void;
    position: Position;
    Picture: Component<{ piece: string; view: Position }>;
    Picker: Component<{ moves: string[]; choose: (move: string) => void }>;
    /** Whose cards they are, and the colours of those that copy one. */
    player?: { reserved: Id[]; blind: Id[] };
    colours?: Record<string, Gem>;
    onblind: (blind: Id[]) => void;
    oncolour: (card: Id, colour: Gem) => void;
  }
  let {
    label,
    kind,
    ids,
    spare,
    most,
    onchange,
    position,
    Picture,
    Picker,
    player,
    colours,
    onblind,
    oncolour,
  }: Props = $props();
</script>

<Pieces {label} pieces={ids} {most} onchange={(chosen) => onchange(chosen as number[])}>
  {#snippet picture(id)}
    <Picture
      piece={typeof id === 'number' ? `${kind}:${id}` : `back:${id.at(-1)}`}
      view={position}
    />
  {/snippet}
  {#snippet picker(choose)}
    <Picker
      moves={spare.map((id) => `deal ${kind} ${id}`)}
      choose={(move) => choose(Number(move.split(' ').at(-1)))}
    />
  {/snippet}
  {#snippet details(card)}
    {#if player}
      <CardDetails
        {card}
        {player}
        colour={colours?.[card]}
        {onblind}
        oncolour={(colour) => oncolour(card, colour)}
      />
    {/if}
  {/snippet}
</Pieces>
