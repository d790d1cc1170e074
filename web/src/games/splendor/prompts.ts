/** What the dock says and offers, for each state of a move being put together. */
import { tally } from '../../jewels/counts';
import { action, passPrompt, purchaseActions, returnPrompt } from '../../jewels/prompts';
import type { Deck } from '../../jewels/types';
import { countsText } from '../../jewels/words';
import { several, t } from '../../lib/i18n.svelte';
import type { Prompt } from '../../table/actions';
import type { Host } from '../../table/contract';
import { takeOf, type Composer } from './composer.svelte';
import { effectText, settingOf } from './labels';
import { purchaseText } from './offers';
import { cardOf, isOpen, parts, reserveFrom } from './pieces';
import { conquestPrompt, payPrompt, pickPrompt, strongholdPrompt } from './steps';
import type { View } from './types';

function takePrompt(composer: Composer, host: Host): Prompt {
  const { tokens, aids } = composer;
  const [move, pair] = [takeOf(tokens), takeOf([tokens[0], tokens[0]])];
  const actions = [action(composer, host, move, t('sp-take'), { kind: 'confirm', key: 'T' })];
  const offersPair = tokens.length === 1 && composer.allows(pair);
  if (offersPair) {
    // A move may wait for the link, and the bank then shows the gems that it takes.
    const run = () => ((composer.tokens = [tokens[0], tokens[0]]), host.play([pair]));
    actions.unshift(action(composer, host, pair, t('sp-take-two'), { kind: 'offer', run }));
  }
  const returns = aids.outcomes[move]?.returns;
  const ifPair = offersPair && aids.outcomes[pair].returns;
  const text = composer.allows(move)
    ? t('sp-taking', { tokens: countsText(tally(tokens)) })
    : composer.whyNot(move)!;
  const warning = returns
    ? t('sp-will-return', { count: returns })
    : ifPair
      ? t('sp-pair-will-return', { count: ifPair })
      : '';
  return { text, warning, actions };
}

function reserveWarning({ aids }: Composer, move: string): string {
  const outcome = aids.outcomes[move];
  if (outcome?.returns) return t('sp-reserve-will-return', { count: outcome.returns });
  return outcome && !outcome.brings_gold ? t('sp-reserve-no-gold') : '';
}

function cardPrompt(composer: Composer, host: Host, card: number): Prompt {
  const { view, aids } = composer;
  const [move, reserve] = [`buy ${card}`, `reserve ${card}`];
  const { withGold, buy } = purchaseActions(composer, host, move, t('sp-buy'));
  const kind = buy.refusal ? 'confirm' : undefined;
  const reserving = action(composer, host, reserve, t('sp-reserve'), { key: 'R', kind });
  const rivals = host.names.filter((_, seat) => {
    const price = aids.prices[seat][card];
    return seat !== view.seat && price?.short === 0 && !price.barred;
  });
  const text = [
    purchaseText(composer, move, card),
    effectText(cardOf(card), settingOf(`card:${card}`, view)),
    rivals.length ? t('sp-rivals-can-buy', several(rivals)) : '',
  ];
  return {
    text: text.filter(Boolean).join(' '),
    warning: reserveWarning(composer, reserve),
    actions: [...withGold, ...(isOpen(view, card) ? [reserving] : []), buy],
  };
}

function deckPrompt(composer: Composer, host: Host, deck: Deck): Prompt {
  const move = reserveFrom(deck);
  return {
    text: t(deck.orient ? 'sp-reserve-orient' : 'sp-reserve-deck', { level: deck.level }),
    warning: composer.whyNot(move) ?? reserveWarning(composer, move),
    actions: [action(composer, host, move, t('sp-reserve'), { kind: 'confirm', key: 'R' })],
  };
}

function actPrompt(composer: Composer, host: Host): Prompt {
  const { focus, focusedCard } = composer;
  if (focusedCard) return cardPrompt(composer, host, focusedCard);
  if (focus) return deckPrompt(composer, host, parts(focus).deck);
  if (composer.tokens.length) return takePrompt(composer, host);
  if (!composer.allows('pass')) return { text: t('sp-choose-action'), actions: [] };
  return passPrompt(composer, host);
}

const PROMPTS: Partial<Record<View['phase'], typeof actPrompt>> = {
  act: actPrompt,
  return: returnPrompt,
  pay: payPrompt,
  stronghold: strongholdPrompt,
  conquest: conquestPrompt,
};

/** The pieces among which a step asks the player to choose. */
const ASKED = '.piece.target, .piece.offered, [data-pick], [data-token]';

export function promptOf(composer: Composer, host: Host): Prompt {
  const { phase, focus, tokens, destination, refusal } = composer;
  if (!phase) return { text: host.title, actions: [] };
  const prompt = (PROMPTS[phase] ?? pickPrompt)(composer, host);
  const unfinished = phase === 'act' ? undefined : host.takeBack;
  const cancel = focus || destination || tokens.length ? () => composer.cancel() : unfinished;
  const asks = phase === 'act' || focus ? undefined : ASKED;
  return { ...prompt, warning: refusal || prompt.warning, cancel, asks };
}
