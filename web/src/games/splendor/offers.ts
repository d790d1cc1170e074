/** What the dock's prompts share: a button for a move, and the sums of a purchase. */
import { t } from '../../lib/i18n.svelte';
import type { Action } from '../../table/actions';
import type { Host } from '../../table/contract';
import type { Composer } from './composer.svelte';
import { paymentText, priceText } from './labels';
import { total } from './pieces';

export function action(
  composer: Composer,
  host: Host,
  move: string,
  label: string,
  rest: Partial<Action>,
): Action {
  const continues = composer.phase !== 'act';
  const run = () => host.play([move], continues);
  return { id: move, label, run, refusal: composer.whyNot(move), ...rest };
}

/** The purchase with the least gold, and the way to spend more if there is one. */
export function purchaseActions(composer: Composer, host: Host, move: string, label: string) {
  const asks = composer.aids.outcomes[move]?.asks_how_to_pay;
  const run = () => host.play(asks ? [move, 'pay'] : [move], composer.phase !== 'act');
  return {
    withGold: asks ? [action(composer, host, move, t('sp-spend-gold'), { id: 'spend gold' })] : [],
    buy: action(composer, host, move, label, { kind: 'confirm', key: 'B', run }),
  };
}

/** What the move costs, and what it earns. */
export function purchaseText({ aids, view }: Composer, move: string, card: number): string {
  const { pays = {}, gold_cards, nobles, posts, cities } = aids.outcomes[move] ?? {};
  const sums =
    total(pays) || gold_cards
      ? t('sp-you-pay', { tokens: paymentText(pays, gold_cards) })
      : priceText(card, aids.prices[view.seat!][card]);
  const earned = [
    nobles?.length ? t('sp-noble-follows') : '',
    posts?.length ? t('sp-post-follows') : '',
    cities?.length ? t('sp-city-follows') : '',
  ];
  return [sums, ...earned.filter(Boolean)].join(' ');
}
