/** What the dock says and offers, for each state of a move being put together. */
import { hasMessage, t } from '../../lib/i18n.svelte';
import { explain } from '../../lib/toasts.svelte';
import type { Action, Prompt } from '../../table/actions';
import type { Host } from '../../table/contract';
import { leavesGold, warningOf } from './cautions';
import { BUILDS, type Composer } from './composer.svelte';
import { messageId, moveLabel, nameAt, readMove, type Move } from './moves';
import { characterAsPerson, characterName, districtName, labelOf, ruleOf } from './pieces';
import { question } from './questions';

/** The steps that only finish what the player's last move began. */
const FOLLOW_UPS = `keep redraw warrant threaten take build-at-once give take-tribute cede spend
  search-deck offer voyage lighthouse bell-tower`.split(/\s+/);
const DECLINING = ['decline', 'refuse'];
const KEYS: Record<string, string> = {
  'gather coins': 'G',
  'gather cards': 'C',
  income: 'I',
  end: 'E',
  build: 'B',
};

class Offerer {
  constructor(
    private composer: Composer,
    private host: Host,
  ) {}

  play(moves: string[]): void {
    this.host.play(moves, FOLLOW_UPS.includes(this.composer.step));
  }

  /** The button for a move. With `isDoubtful`, the button asks before it plays. */
  action(move: Move, rest: Partial<Action> = {}, isDoubtful = false): Action {
    const { view, aids } = this.composer;
    return {
      id: move.text,
      label: moveLabel(move, view, aids, this.host.names),
      key: KEYS[move.verb],
      run: () => (isDoubtful ? (this.composer.doubted = move.text) : this.play([move.text])),
      ...rest,
    };
  }

  aiming(verb: string, key?: string): Action {
    return {
      id: `aim ${verb}`,
      label: t(`ci-aim-${messageId(verb)}`),
      key,
      run: () => this.composer.aim(verb),
    };
  }

  /** The piece, and what the move on it will bring about. */
  about(place: string, [move]: Move[]): string {
    const { view, cardToBorrowFor: card } = this.composer;
    const [area, name] = [place.split(':')[0], nameAt(place)];
    const piece = `${area === 'role' ? 'character' : 'district'}:${name}`;
    const facts = {
      name:
        area === 'role'
          ? characterAsPerson(name)
          : this.host.names[move?.number ?? view.agenda[0].target],
      amount: view.amounts[move?.text] ?? 0,
      subject:
        area === 'role'
          ? characterName(name)
          : area === 'seat'
            ? card
              ? districtName(nameAt(card))
              : ''
            : districtName(name),
    };
    const follows = `ci-then-${messageId(move?.verb ?? '')}`;
    const isOnlyMove = area !== 'hand' || this.composer.verb;
    if (isOnlyMove && hasMessage(follows)) return t(follows, facts);
    return `${labelOf(view.options.edition, piece)} ${ruleOf(view.options.edition, piece)}`;
  }

  onPiece(place: string): Prompt {
    const { composer } = this;
    const [moves, refused] = [composer.movesAt(place), composer.refusedAt(place)];
    const needsAim = ({ verb }: Move) =>
      !composer.verb && (verb === 'borrow' || verb in composer.aids.several);
    const aims = new Set(
      [...moves.filter(needsAim), ...composer.usesOf(place)].map(({ verb }) => verb),
    );
    const direct = moves.filter((move) => !needsAim(move));
    const main =
      direct.find(({ verb }) => verb === 'build') ??
      (direct.length === 1 || direct.some((directMove) => BUILDS.includes(directMove.verb))
        ? direct.at(-1)
        : undefined);
    const isSafeMain =
      main && (composer.verb || !place.startsWith('hand:') || BUILDS.includes(main.verb));
    const refusal = composer.whyNotAt(place);
    const { aids } = composer;
    // A caution that holds for all the piece's moves is shown at once. Any other is a question.
    const isShared = moves.every(
      ({ text }) => aids.cautions[text] === aids.cautions[moves[0].text],
    );
    const offer = (move: Move, kind?: Action['kind']) =>
      this.action(
        move,
        { kind },
        (!isShared && move.text in aids.cautions) || leavesGold(aids, move.text),
      );
    const isOnlyWay = !direct.length && aims.size === 1;
    const actions = [
      ...[...aims].map((verb) => ({ ...this.aiming(verb), isOnlyChoice: isOnlyWay })),
      ...direct.filter((move) => move !== main).map((move) => offer(move)),
      ...(main ? [offer(main, isSafeMain ? 'confirm' : undefined)] : []),
      ...(refused?.verb === 'build' ? [this.action(refused, { refusal })] : []),
    ];
    const caution = isShared && moves.length ? warningOf(aids, moves[0].text) : undefined;
    const warning = refused?.verb === 'build' ? refusal : caution;
    return {
      text: this.about(place, composer.usesOf(place).length ? [] : moves),
      warning,
      actions,
    };
  }

  onSeveral(verb: string): Prompt {
    const { aids, several, view } = this.composer;
    const { least, coins_due: due } = aids.several[verb];
    const closes = verb === 'redraw' || verb === 'spend' ? ['done'] : [];
    const moves = [...several.map((place) => `${verb} ${nameAt(place)}`), ...closes];
    const facts = {
      count: several.length,
      amount: (due ?? 0) - several.length,
      name: this.host.names[view.agenda[0].target],
    };
    const isComplete = several.length >= least;
    const action: Action = {
      id: `several ${verb}`,
      label: t(`ci-several-${verb}`, facts),
      // More may still be chosen, so the keyboard is left where it is until the most is reached.
      kind: several.length === aids.several[verb].most ? 'confirm' : 'offer',
      refusal: isComplete ? undefined : t('ci-choose-more', { count: least - several.length }),
      run: () => this.play(moves),
    };
    const warning = moves.flatMap((move) => {
      const caution = warningOf(aids, move);
      return caution ? `${characterName(move.split(' ')[1])}: ${caution}` : [];
    });
    return {
      text: question(this.composer, this.host.names),
      warning: warning.at(-1),
      actions: [action],
    };
  }

  ending(): Action[] {
    const { composer } = this;
    const [end, refusal] = [readMove('end', null), composer.aids.refusals.end];
    if (refusal?.code === 'power-due')
      return [this.action(end, { kind: 'last', refusal: explain(refusal) })];
    if (!composer.moves.some(({ verb }) => verb === 'end')) return [];
    const rest = { kind: 'last', isOnlyChoice: composer.moves.length === 1 } as const;
    return [this.action(end, rest, composer.aids.forfeits.end.length > 0)];
  }

  /**
   * The prompt that asks to confirm a doubtful move. Untaken gold is collected only if the player
   * says so.
   */
  doubting(text: string): Prompt {
    const { aids } = this.composer;
    const act = text === 'end' ? 'end' : text in aids.forfeits ? 'attack' : 'play';
    const coins = aids.gains.reduce((sum, gain) => sum + aids.yields[gain].coins, 0);
    const back: Action = {
      id: 'go back',
      label: t('ci-go-back'),
      kind: 'last',
      key: 'Escape',
      run: () => this.composer.cancel(),
    };
    const anyway: Action = {
      id: `${text} anyway`,
      label: t(`ci-${act}-anyway`),
      run: () => this.play([text]),
    };
    const collecting = (): Action => ({
      id: `${text} with the gold`,
      label: t(`ci-${act}-with-gold`, { coins }),
      kind: 'offer',
      run: () => this.play([...aids.gains, text]),
    });
    return {
      text: '',
      warning: warningOf(aids, text),
      actions: [back, anyway, ...(leavesGold(aids, text) ? [collecting()] : [])],
    };
  }

  withNothingChosen(): Prompt {
    const { composer } = this;
    const { moves, isAiming, verb, step } = composer;
    const plain = moves.filter(
      (move) => !move.place && move.verb !== 'end' && (isAiming ? move.verb === verb : !move.area),
    );
    const { threats, options, called } = composer.view;
    // Showing a bluff only does harm, so there the likely answer is to let it pass.
    const isBluff = step === 'expose' && threats?.real !== options.characters[called - 1];
    const isLikely = (move: Move) =>
      move.verb.startsWith('gather') ||
      (step !== 'turn' && DECLINING.includes(move.verb) === isBluff);
    // A question that may be passed has a button for its yes too, though a piece completes that.
    const yes = verb && plain.some((move) => move.verb === 'decline') ? [verb] : [];
    const powers = isAiming ? [] : [...composer.powers, ...yes];
    const offer = (move: Move) =>
      this.action(
        move,
        { kind: isLikely(move) && !yes.length ? 'offer' : undefined },
        move.text in composer.aids.cautions,
      );
    const actions = [
      ...powers.map((power, index) => this.aiming(power, index ? undefined : 'P')),
      ...plain.map(offer),
    ];
    const gathers = (action: Action) => Number(action.id.startsWith('gather'));
    return {
      text: question(composer, this.host.names),
      actions: [
        ...actions.sort((a, b) => gathers(b) - gathers(a)),
        ...(isAiming ? [] : this.ending()),
      ],
    };
  }
}

/** The dock's prompt, or nothing while the viewer has no move. */
export function promptOf(composer: Composer, host: Host): Prompt | undefined {
  const { verb, step, focus, several, isAiming } = composer;
  if (!composer.moves.length) return;
  const offerer = new Offerer(composer, host);
  if (composer.doubted) return offerer.doubting(composer.doubted);
  const isBegun = focus || several.length || isAiming;
  const cancel = isBegun
    ? () => composer.cancel()
    : FOLLOW_UPS.includes(step)
      ? host.takeBack
      : undefined;
  if (verb && verb in composer.aids.several) return { ...offerer.onSeveral(verb), cancel };
  if (focus) return { ...offerer.onPiece(focus), cancel };
  if (step !== 'build-at-once' || isAiming) return { ...offerer.withNothingChosen(), cancel };
  // The Wizard's card is all that there is to decide on.
  return { ...offerer.onPiece(composer.offers[0]), text: question(composer, host.names), cancel };
}
