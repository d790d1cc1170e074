/**
 * The games' art as shared images. Each picture is defined once, and every piece that shows it has
 * it as a background. A piece then costs the page one element, however many shapes it has, whereas
 * SVG's `<use>` would copy and style all the shapes for each piece.
 */

/** Holding an image keeps it loaded while no piece shows it. */
const images = new Map<string, HTMLImageElement>();

/**
 * A value for `background-image`. `draw` gives the picture's SVG shapes, and is called only the
 * first time that `name` is asked for. An image cannot read the page's CSS variables or fonts.
 */
export function sprite(name: string, viewBox: string, draw: () => string): string {
  let image = images.get(name);
  if (!image) {
    const [, , width, height] = viewBox.split(' ');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" width="${width}" height="${height}" stroke-linejoin="round">${draw()}</svg>`;
    image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    images.set(name, image);
  }
  return `url(${image.src})`;
}
