/** How large the cards of a row can be, and whether their names then fit. */
import { language } from '../../lib/i18n.svelte';

export interface CardSize {
  width: number;
  height: number;
  form: 'card' | 'strip' | 'bar';
  nameSize: number;
  /** The least that an empty place takes. */
  lotWidth?: number;
}

export const GAP = 3;
/** A bar of colour that is lower than this has no room for a cost or a price. */
export const LEAST_DIGIT_HEIGHT = 11;
const MOST_ROWS = 5;
const LEAST_STRIP_HEIGHT = 17;
const LEAST_CARD_HEIGHT = 34;
const LEAST_LOT_WIDTH = 6;
// These widths hold the longest names.
const NAMED_CARD_WIDTH = 64;
const NAMED_STRIP_WIDTH = 80;
// Height over width: of a card as printed, and of the squarest that a large one gets.
const CARD_SHAPE = 1.4;
const LEAST_SHAPE = 1.2;

/**
 * Chooses the size of a row's cards. `lots` are the places still to be built on. They give way when
 * that lets the cards be named.
 */
export function fitCards(cards: number, lots: number, width: number, height: number): CardSize {
  const share = (room: number, parts: number) => (room - GAP * (parts - 1)) / parts;

  function inRows(rows: number): CardSize {
    const rowHeight = share(height, rows);
    const form =
      rowHeight >= LEAST_CARD_HEIGHT ? 'card' : rowHeight >= LEAST_STRIP_HEIGHT ? 'strip' : 'bar';
    const named = form === 'card' ? NAMED_CARD_WIDTH : NAMED_STRIP_WIDTH;
    const even = share(width, Math.ceil(Math.max(1, cards + lots) / rows));
    const squeezed = share(width - lots * (LEAST_LOT_WIDTH + GAP), Math.max(1, cards));
    const mayWiden = rows === 1 && form !== 'bar';
    const wanted = Math.max(even, mayWiden ? Math.min(named, squeezed) : 0);
    const cardWidth = Math.min(wanted, Math.max(rowHeight / LEAST_SHAPE, named + 8));
    const size = sizeOf(cardWidth, Math.min(rowHeight, cardWidth * CARD_SHAPE), form);
    return { ...size, lotWidth: mayWiden ? LEAST_LOT_WIDTH : size.width };
  }

  // The largest wins, but being wide enough for a name counts for more than area.
  const worth = (size: CardSize) =>
    size.width * size.height * Math.min(1, size.width / NAMED_CARD_WIDTH);
  return Array.from({ length: MOST_ROWS }, (_, index) => inRows(index + 1))
    .filter((size, index) => !index || size.form !== 'bar')
    .reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

export function sizeOf(width: number, height: number, form: CardSize['form'] = 'card'): CardSize {
  const nameSize = Math.round(Math.max(12, Math.min(width / 5.2, height / 5.5, 20)));
  return {
    width: Math.max(0, Math.floor(width)),
    height: Math.max(0, Math.floor(height)),
    form,
    nameSize,
  };
}

/** Goes up whenever a font has come, since names must then be measured again. */
let fontsLoaded = $state(0);
let ruler: CanvasRenderingContext2D | undefined;
const fonts: Record<string, string> = {};
const widths: Record<string, number> = {};

function cardFont(sample: string): string {
  if (!(language() in fonts)) {
    const family = getComputedStyle(document.documentElement).getPropertyValue('--narrow');
    fonts[language()] = `600 100px ${family}`;
    void document.fonts.load(fonts[language()], `${sample} `).finally(() => (fontsLoaded += 1));
  }
  return fonts[language()];
}

/** The text's width, in ems of the cards' font. */
function widthOf(text: string): number {
  const key = `${fontsLoaded} ${language()} ${text}`;
  if (!(key in widths)) {
    ruler ??= document.createElement('canvas').getContext('2d')!;
    // eslint-disable-next-line baseline/use-baseline -- only reading it back was incomplete
    ruler.font = cardFont(text);
    widths[key] = ruler.measureText(text).width / 100;
  }
  return widths[key];
}

/** A name as it is set on a card: its lines, and how much narrower than usual its letters are. */
export interface Lettering {
  text: string;
  /** Absent where the card's size is not known. */
  squeeze?: number;
}

// Letters are narrowed no further than those of a condensed typeface.
const LEAST_SQUEEZE = 0.58;
// A second line is worth its height only if one line would be narrowed more than this.
const EASY_SQUEEZE = 0.85;
const BORDERS = 5;
const COIN = 16;

/**
 * Fits a name onto a card. No word is broken, and none is set smaller than 12 px. A long name takes
 * two lines or is narrowed, and is left out only on a card that is too small for either.
 */
export function letter(name: string, size?: CardSize): Lettering | undefined {
  if (!size) return { text: name };
  const { width, height, form } = size;
  if (form === 'bar') return;
  const isStrip = form === 'strip';
  const fontSize = isStrip ? 12 : size.nameSize;
  const room = (width - BORDERS - (isStrip ? COIN : 0)) / fontSize;
  const set = (...lines: string[]) => ({
    text: lines.join('\n'),
    squeeze: Math.min(1, room / Math.max(...lines.map(widthOf))),
  });
  let best = set(name);
  const hasTwoLines = height >= (isStrip ? 2.2 : 3.6) * fontSize;
  const words = best.squeeze < EASY_SQUEEZE && hasTwoLines ? name.split(' ') : [];
  for (let cut = 1; cut < words.length; cut++) {
    const wrapped = set(words.slice(0, cut).join(' '), words.slice(cut).join(' '));
    if (wrapped.squeeze > best.squeeze) best = wrapped;
  }
  return best.squeeze >= LEAST_SQUEEZE ? best : undefined;
}
