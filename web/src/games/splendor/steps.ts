/** What the dock says and offers in the steps that follow a turn's action. */
import { t } from '../../lib/i18n.svelte';
import type { Action, Prompt } from '../../table/actions';
import type { Host } from '../../table/contract';
import type { Composer } from './composer.svelte';
import { effectText, paymentText, settingOf } from './labels';
import { action, purchaseActions } from '../../jewels/prompts';
import { purchaseText } from './offers';
import { cardOf, garrison, goldCards } from './pieces';

export function payPrompt(composer: Composer, host: Host): Prompt {
  const { purchase, players, seat } = composer.view;
  const spends = goldCards(players[seat!]).map((card) => `spend ${card}`);
  const spend = spends.find((move) => composer.allows(move));
  return {
    text: t('sp-paying', { payment: paymentText(purchase!.payment, purchase!.discarded?.length) }),
    actions: [
      ...(spend ? [action(composer, host, spend, t('sp-spend-gold-card'), {})] : []),
      action(composer, host, 'pay', t('sp-pay'), { kind: 'confirm' }),
    ],
  };
}

/** The prompt for the phases in which one piece is picked, and then confirmed. */
export function pickPrompt(composer: Composer, host: Host): Prompt {
  const { phase, focus, focusedCard, view } = composer;
  const move = focus && composer.picking(focus);
  const isSecond = phase === 'discard' && view.purchase!.discarded;
  const effect =
    phase === 'free' && focusedCard && effectText(cardOf(focusedCard), settingOf(focus!, view));
  return {
    text: effect || t(isSecond ? 'sp-choose-second-discard' : `sp-choose-${phase}`),
    actions: move ? [action(composer, host, move, t(`sp-pick-${phase}`), { kind: 'confirm' })] : [],
  };
}

function originPrompt(composer: Composer, host: Host): Prompt {
  const { focusedCard, destination } = composer;
  const move = `move ${focusedCard} ${destination}`;
  return {
    text: t('sp-choose-origin'),
    actions: focusedCard
      ? [action(composer, host, move, t('sp-move-it'), { kind: 'confirm' })]
      : [],
  };
}

export function strongholdPrompt(composer: Composer, host: Host): Prompt {
  const { view, aids, focusedCard: card } = composer;
  if (composer.destination) return originPrompt(composer, host);
  const atHome = t('sp-at-home', { count: aids.strongholds_at_home![view.seat!] });
  if (!card) return { text: `${t('sp-choose-stronghold')} ${atHome}`, actions: [] };
  const [place, remove, moves] = [`place ${card}`, `remove ${card}`, composer.movesTo(card)];
  if (composer.allows(remove)) {
    const { seat, count } = garrison(view, card)!;
    return {
      text: t('sp-garrison', { name: host.names[seat], count }),
      actions: [action(composer, host, remove, t('sp-remove'), { kind: 'confirm' })],
    };
  }
  const canPlace = composer.allows(place);
  const [label, kind] = [t('sp-move-here'), canPlace ? undefined : ('confirm' as const)];
  const run = () => void ([composer.destination, composer.focus] = [card, null]);
  const actions: Action[] = [];
  if (moves.length > 1) actions.push({ id: 'move here', label: `${label}…`, kind, run });
  else if (moves.length) actions.push(action(composer, host, moves[0], label, { kind }));
  if (canPlace || !moves.length)
    actions.push(action(composer, host, place, t('sp-place'), { kind: 'confirm' }));
  return { text: `${t('sp-about-stronghold')} ${atHome}`, actions };
}

export function conquestPrompt(composer: Composer, host: Host): Prompt {
  const { withGold, buy } = purchaseActions(composer, host, 'conquer', t('sp-conquer'));
  return {
    text: `${t('sp-may-conquer')} ${purchaseText(composer, 'conquer', composer.besieged!)}`,
    actions: [
      ...withGold,
      buy,
      action(composer, host, 'decline', t('sp-decline'), { kind: 'last' }),
    ],
  };
}
