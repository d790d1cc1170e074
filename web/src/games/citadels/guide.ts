/** The first game's tips. The engine's view, aids, events and legal moves say when each matters. */

import { t } from '../../lib/i18n.svelte';
import type { Guide, Scene, Tip } from '../../table/contract';
import { characterName, districtOf, ruleOf } from './pieces';
import { hits } from './tidings';
import type { Aids, CitadelsEvent, View } from './types';

function tips({ view, aids, log }: Scene<View, Aids>, moves: string[]): Tip[] {
  const { round, options } = view;
  const own = view.players[view.seat!];
  const { step } = view.agenda[0];
  const facts = { size: view.size_to_complete };
  const when = (holds: unknown, id: string, subject?: string, isAside = false) =>
    holds ? { id, subject, isAside, text: t(`guide-ci-${id}`, facts) } : [];
  const aside = (holds: unknown, id: string, subject?: string) => when(holds, id, subject, true);

  const may = (verb: string) => moves.some((move) => `${move} `.startsWith(`${verb} `));
  const hand = (cards: string[]) => cards.map((card) => `[data-place="hand:${card}"]`).join();
  const buildable = own.hand.filter((card) => moves.includes(`build ${card}`));
  const repeats = own.hand.filter(
    (card) => aids.refusals[`build ${card}`]?.details?.why === 'repeat',
  );
  const special = own.hand.filter((card) => districtOf(options.edition, card).colour === 'purple');
  const blows = hits(log as CitadelsEvent[], view.seat).map(({ type }) => type);
  const isPicking = step === 'pick';
  const hasGathered = step === 'turn' && aids.turn?.has_gathered;

  // Each character is introduced in the first turn that the learner plays with it.
  const called = options.characters[view.called - 1];
  const introduce = () => ({
    id: `power-${called}`,
    subject: '.portrait',
    text: t('guide-ci-power', {
      character: characterName(called),
      rule: ruleOf(options.edition, `character:${called}`),
    }),
  });

  return [
    when(true, 'goal', `[data-mat="${view.seat}"]`),
    when(blows.includes('kill'), 'killed'),
    when(blows.includes('theft'), 'robbed'),
    when(blows.includes('destroy'), 'destroyed'),
    when(view.completed.length, 'last-round'),
    when(isPicking, 'pick', '.offers'),
    when(step === 'discard', 'discard', '.offers'),
    when(step === 'turn', 'calling', '[aria-current="step"]'),
    when(may('gather cards'), 'gather'),
    when(step === 'keep', 'keep', '.offers'),
    hasGathered ? introduce() : [],
    when(hasGathered && aids.turn?.income && may('income'), 'income'),
    when(hasGathered && buildable.length, 'build', hand(buildable)),
    when(hasGathered && (may('kill') || may('rob')), 'guess', '.roles.many'),
    aside(hasGathered && moves.length === 1, 'end'),
    aside(hasGathered && repeats.length, 'repeat', hand(repeats)),
    aside(isPicking && round > 1, 'crown', '[data-spot^="crown"]'),
    aside(isPicking && view.face_up.length, 'face-up'),
    aside(step === 'turn' && special.length, 'special', hand(special)),
    aside(own.city.length > 1, 'score', '.points'),
    aside(round > 1, 'help', 'header [aria-keyshortcuts="H"], header [aria-keyshortcuts="U"]'),
  ].flat();
}

// Four is the smallest table at which each player has one character.
export default { players: 4, options: { preset: 'quick' }, tips } satisfies Guide;
