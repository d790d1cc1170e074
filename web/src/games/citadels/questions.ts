/** What the player is being asked, and what will follow from their answer. */
import { listOf, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import { isBuild, type Composer } from './composer.svelte';
import { messageId, nameAt } from './moves';
import { characterName, districtName } from './pieces';

function inTurn({ view, aids, moves }: Composer): string {
  if (!view.turn.gathered) {
    const { cards = 0, kept = 0 } = aids.yields['gather cards'] ?? {};
    return t('ci-ask-gather', { coins: view.amounts['gather coins'], cards, kept });
  }
  if (aids.refusals.end?.code === 'power-due') return t('ci-ask-crown-due');
  if (moves.some(isBuild)) return t('ci-ask-build');
  const usable = new Set(moves.flatMap(({ verb }) => verb.match(/^use (.+)/)?.[1] ?? []));
  if (usable.size) return t('ci-ask-use', { list: listOf([...usable].map(districtName)) });
  return t(moves.length > 1 ? 'ci-ask-finish' : 'ci-ask-end');
}

/** Why the player gathers with nothing else on offer. */
function whyOnlyGathering({ view }: Composer, character: string): string {
  if (character === view.bewitched) return t('ci-only-bewitched');
  if (character === view.killed) return t('ci-ask-rest');
  return character === 'witch' ? t('ci-only-witch') : '';
}

export function question(composer: Composer, names: Person[]): string {
  const { view, aids, verb, step, isAiming, cardToBorrowFor } = composer;
  const { target, card } = view.agenda[0];
  const character = view.options.characters[view.called - 1];
  if (step === 'gather') return `${whyOnlyGathering(composer, character)} ${inTurn(composer)}`;
  if (step === 'turn' && !isAiming) {
    const asWitch =
      character === view.bewitched ? t('ci-as-witch', { character: characterName(character) }) : '';
    const maySee = composer.moves.some((move) => move.verb === 'foresee');
    return `${asWitch} ${inTurn(composer)} ${maySee ? t('ci-about-foresee') : ''}`;
  }
  const subject = cardToBorrowFor ? nameAt(cardToBorrowFor) : (card ?? view.site ?? view.aside[0]);
  const marker = step === 'confiscate' ? view.warrants : view.threats;
  return t(`ci-ask-${messageId(isAiming || verb === 'sign' ? verb! : step)}`, {
    bribe: view.amounts.bribe ?? 0,
    name: names[target],
    card: subject ? districtName(subject) : '',
    count: aids.several[verb ?? '']?.least ?? 0,
    coins: view.players[step === 'expose' ? target : view.seat!].coins,
    marker:
      marker?.real !== character
        ? 'bluff'
        : step === 'confiscate' && composer.moves.length === 1
          ? 'barred'
          : 'real',
  });
}
