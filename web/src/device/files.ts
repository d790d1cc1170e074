/** Reads the files that `scripts/device` builds. */

/** The host runs tables, and starts quickly. The thinker can also run networks. */
export type Role = 'host' | 'thinker';
export type Read = (url: URL) => Promise<Response>;

export const LIST = 'device.json';

interface Piece {
  name: string;
  size: number;
}

/** What `device.json` holds. A part is one script, or the pieces of one compressed file. */
interface Manifest {
  roles: Record<Role, string[]>;
  parts: Record<string, Piece[]>;
  licences: Piece;
}

export interface DeviceFile {
  url: URL;
  size: number;
}

async function bytesAt(url: URL, read: Read): Promise<ArrayBuffer> {
  const response = await read(url);
  if (!response.ok) throw new Error(`${url.href} could not be read (${response.status})`);
  return response.arrayBuffer();
}

export class Build {
  private constructor(
    private readonly manifest: Manifest,
    private readonly folder: URL,
    private readonly read: Read,
  ) {}

  /** `folder` must end with a slash. */
  static async open(folder: URL, read: Read): Promise<Build> {
    const text = new TextDecoder().decode(await bytesAt(new URL(LIST, folder), read));
    return new Build(JSON.parse(text), folder, read);
  }

  filesOf(role: Role): DeviceFile[] {
    return this.manifest.roles[role].flatMap((part) => this.pieces(part));
  }

  /** A browser imports a script only by its address, so this first has `read` store it. */
  async script<Module>(part: string): Promise<Module> {
    const [file] = this.pieces(part);
    await this.whole(file);
    return import(/* @vite-ignore */ file.url.href);
  }

  async joined(part: string): Promise<Uint8Array<ArrayBuffer>> {
    const pieces = await Promise.all(this.pieces(part).map((piece) => this.whole(piece)));
    const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.byteLength, 0));
    let start = 0;
    for (const piece of pieces) {
      whole.set(new Uint8Array(piece), start);
      start += piece.byteLength;
    }
    return whole;
  }

  async gunzipped(part: string): Promise<Uint8Array<ArrayBuffer>> {
    const packed = new Response(await this.joined(part)).body!;
    const plain = packed.pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(plain).arrayBuffer());
  }

  private pieces(part: string): DeviceFile[] {
    return this.manifest.parts[part].map(({ name, size }) => ({
      url: new URL(name, this.folder),
      size,
    }));
  }

  /** Some hosts answer a missing file with their home page, and the size shows that. */
  private async whole({ url, size }: DeviceFile): Promise<ArrayBuffer> {
    const bytes = await bytesAt(url, this.read);
    if (bytes.byteLength !== size)
      throw new Error(`${url.href} has ${bytes.byteLength} bytes, and should have ${size}`);
    return bytes;
  }
}

const BLOCK = 512;

/** The path and the content of each file in a tar archive of plain files with short names. */
export function* filesIn(archive: Uint8Array): Generator<[string, Uint8Array]> {
  const decoder = new TextDecoder();
  const textAt = (start: number) =>
    decoder.decode(archive.subarray(start, archive.indexOf(0, start)));
  for (let header = 0; archive[header];) {
    const start = header + BLOCK;
    const size = parseInt(textAt(header + 124), 8);
    yield [textAt(header), archive.subarray(start, start + size)];
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
}
