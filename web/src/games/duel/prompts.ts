/** What the dock says and offers, for each state of a move being put together. */
import { tally, total } from '../../jewels/counts';
import { action, passPrompt, purchaseActions, returnPrompt } from '../../jewels/prompts';
import { countsText, dueText } from '../../jewels/words';
import { several, t } from '../../lib/i18n.svelte';
import { explain } from '../../lib/toasts.svelte';
import type { Action, Prompt } from '../../table/actions';
import type { Host } from '../../table/contract';
import { takeOf, type Composer } from './composer.svelte';
import { cardName, effectText, royalLabel, sentences } from './labels';
import { cardOf, catalog, parts, tokenAt } from './pieces';
import type { View } from './types';

/** What the move would give away. */
function warningOf({ aids }: Composer, move: string): string {
  const outcome = aids.outcomes[move];
  return sentences(
    outcome?.gives_privilege && t('du-gives-privilege'),
    outcome?.returns && t('sp-will-return', { count: outcome.returns }),
  );
}

const chosenText = ({ view, cells }: Composer) =>
  t('sp-taking', { tokens: countsText(tally(cells.map((cell) => tokenAt(view, cell)!))) });

function linePrompt(composer: Composer, host: Host): Prompt {
  const { cells } = composer;
  const [move, spending] = [takeOf(cells), `privilege ${cells.join(' ')}`];
  // The keyboard goes to a button that confirms, so it stays on the board while the line can grow.
  const canGrow = composer.linesThrough(cells).length > 1;
  const kind = canGrow ? 'offer' : 'confirm';
  const actions = [action(composer, host, move, t('sp-take'), { kind, key: 'T' })];
  if (composer.allows(spending))
    actions.unshift(action(composer, host, spending, t('du-by-privilege'), { key: 'P' }));
  return {
    text: sentences(chosenText(composer), canGrow && cells.length === 1 && t('du-other-end')),
    warning: warningOf(composer, move),
    actions,
  };
}

function privilegePrompt(composer: Composer, host: Host): Prompt {
  const [cell] = composer.cells;
  if (!cell) return { text: t('du-choose-privilege'), actions: [], asks: '.cell.takable' };
  const move = `privilege ${cell}`;
  return {
    text: sentences(chosenText(composer), t('du-turn-goes-on')),
    actions: [action(composer, host, move, t('du-by-privilege'), { kind: 'confirm', key: 'P' })],
  };
}

function replenishPrompt(composer: Composer, host: Host): Prompt {
  return {
    text: t('du-replenishing', { count: total(composer.view.bag) }),
    warning: sentences(
      // Tokens past the limit are no warning yet, since a purchase may still spend them.
      composer.aids.outcomes.replenish?.gives_privilege && t('du-gives-privilege'),
      composer.cellsFor('privilege').length && t('du-privileges-first'),
    ),
    actions: [
      action(composer, host, 'replenish', t('du-replenish'), { kind: 'confirm', key: 'F' }),
    ],
  };
}

/** The gold and the card are one gesture. A board's only gold need not be chosen. */
function reserving(composer: Composer, host: Host) {
  const { aids, reserveMove: move } = composer;
  const golds = composer.cellsFor('gold').flat();
  const cell = composer.gold ?? (golds.length === 1 ? golds[0] : undefined);
  const cause = aids.unreservable[move];
  const returns = aids.outcomes[`gold ${golds[0]}`]?.returns;
  const reserve: Action = {
    id: move,
    label: t('sp-reserve') + (cell || cause ? '' : '…'),
    key: 'R',
    kind: 'confirm',
    refusal: cause && explain(cause),
    run: () => (cell ? host.play([`gold ${cell}`, move]) : void (composer.isReserving = true)),
  };
  return { reserve, warning: returns ? t('sp-reserve-will-return', { count: returns }) : '' };
}

function reservingText({ focus, focusedCard }: Composer): string {
  if (focusedCard) return t('du-reserving', { card: cardName(focusedCard) });
  return t('sp-reserve-deck', { level: parts(focus!).id });
}

function reservePrompt(composer: Composer, host: Host): Prompt {
  const { reserve, warning } = reserving(composer, host);
  if (composer.lacksGold)
    return { text: t('du-choose-gold'), warning, actions: [], asks: '.cell.target' };
  return { text: reservingText(composer), warning: reserve.refusal ?? warning, actions: [reserve] };
}

function cardPrompt(composer: Composer, host: Host, card: number): Prompt {
  const { view, aids } = composer;
  const isOpen = view.pyramid.flat().includes(card);
  if (isOpen && (composer.gold || composer.isReserving)) return reservePrompt(composer, host);
  const move = `buy ${card}`;
  const { withGold, buy } = purchaseActions(composer, host, move, t('sp-buy'));
  const { reserve, warning } = reserving(composer, host);
  const { pays = {}, brings_royal, wins } = aids.outcomes[move] ?? {};
  const rival = 1 - view.seat!;
  const theirs = aids.prices[rival][card];
  const text = sentences(
    total(pays)
      ? t('sp-you-pay', { tokens: countsText(pays) })
      : dueText(aids.prices[view.seat!][card]),
    wins
      ? t('du-wins')
      : sentences(effectText(cardOf(card)), brings_royal && t('du-royal-follows')),
    theirs?.short === 0 && !theirs.barred && t('sp-rivals-can-buy', several([host.names[rival]])),
  );
  const kind = buy.refusal ? 'confirm' : undefined;
  return {
    text,
    warning: isOpen && buy.refusal ? warning : warningOf(composer, move),
    actions: [...withGold, ...(isOpen ? [{ ...reserve, kind } as const] : []), buy],
  };
}

function goldPrompt(composer: Composer, host: Host): Prompt {
  const move = `gold ${composer.gold}`;
  return {
    text: t('du-choose-reserve'),
    warning: warningOf(composer, move),
    actions: [action(composer, host, move, t('du-take-gold'), {})],
  };
}

/** With nothing chosen, the dock offers what may come before the turn's action. */
function openingPrompt(composer: Composer, host: Host): Prompt {
  const { view } = composer;
  if (composer.allows('pass')) return passPrompt(composer, host);
  const mayAct = host.legalMoves.some((move) => /^(take|gold|buy) /.test(move));
  const aim = (piece: string, label: string, key: string, kind?: 'offer'): Action => ({
    id: `aim ${piece}`,
    label: t(label),
    key,
    kind,
    run: () => composer.choose(piece),
  });
  const { hoarding } = view.players[view.seat!];
  return {
    text: t(mayAct ? 'du-choose-action' : 'du-must-replenish'),
    warning: hoarding ? t('du-hoarding', { count: hoarding, most: catalog.limits.hoarding }) : '',
    actions: [
      composer.cellsFor('privilege').length ? aim('privilege', 'du-privilege', 'P') : [],
      composer.allows('replenish')
        ? aim('bag', 'du-replenish', 'F', mayAct ? undefined : 'offer')
        : [],
    ].flat(),
  };
}

function actPrompt(composer: Composer, host: Host): Prompt {
  const { focus, focusedCard } = composer;
  if (focusedCard) return cardPrompt(composer, host, focusedCard);
  if (focus === 'privilege') return privilegePrompt(composer, host);
  if (focus === 'bag') return replenishPrompt(composer, host);
  if (focus) return reservePrompt(composer, host);
  if (composer.gold) return goldPrompt(composer, host);
  return (composer.cells.length ? linePrompt : openingPrompt)(composer, host);
}

const payPrompt = (composer: Composer, host: Host): Prompt => ({
  text: t('sp-paying', { payment: countsText(composer.view.purchase!.payment) }),
  actions: [action(composer, host, 'pay', t('sp-pay'), { kind: 'confirm' })],
});

/** The prompt for the phases in which one piece is picked, and then confirmed. */
function pickPrompt(composer: Composer, host: Host): Prompt {
  const { phase, focus } = composer;
  const move = focus && composer.picking(focus);
  const asking = t(`du-choose-${phase}`);
  if (!move) return { text: asking, actions: [] };
  const text = phase === 'reserve' ? reservingText(composer) : asking;
  return {
    text: phase === 'royal' ? royalLabel(parts(focus).id) : text,
    actions: [action(composer, host, move, t(`du-pick-${phase}`), { kind: 'confirm' })],
  };
}

const PROMPTS: Partial<Record<View['phase'], typeof actPrompt>> = {
  act: actPrompt,
  pay: payPrompt,
  return: returnPrompt,
};

/** The pieces among which a step asks the player to choose. */
const ASKED = '.piece.target, [data-pick], [data-token]';

export function promptOf(composer: Composer, host: Host): Prompt {
  const { phase, focus, tokens, cells, gold, refusal } = composer;
  if (!phase) return { text: host.title, actions: [] };
  const prompt = (PROMPTS[phase] ?? pickPrompt)(composer, host);
  const unfinished = phase === 'act' ? undefined : host.takeBack;
  const hasChosen = focus || gold || cells.length || tokens.length;
  return {
    asks: phase === 'act' || focus ? undefined : ASKED,
    ...prompt,
    warning: refusal || prompt.warning,
    cancel: hasChosen ? () => composer.cancel() : unfinished,
  };
}
