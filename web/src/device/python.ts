/** Starts Python with Regalia in it, in a module worker or in Node. */

import { Build, filesIn, type DeviceFile, type Read, type Role } from './files';
import { startNetworks, type OnnxLoader, type PythonMemory } from './networks';

export type { DeviceFile, Read, Role };

/* eslint-disable @typescript-eslint/no-explicit-any -- Python's objects have no types here. */
/** The part of Pyodide's interface that we use. */
export interface Python {
  FS: FileSystem;
  _module: PythonMemory;
  pyimport(name: string): any;
  runPython(code: string): any;
  toPy(value: unknown): any;
  registerJsModule(name: string, module: object): void;
}
/* eslint-enable @typescript-eslint/no-explicit-any */

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
}

interface Loader {
  /** `scripts/device/patches.py` adds this. */
  readWith(read: (path: string) => Promise<Uint8Array>): void;
  loadPyodide(options: object): Promise<Python>;
}

const LIBRARY = '/lib/python3.14/';
const ARCHIVES: Record<Role, string[]> = {
  host: ['libraries', 'engine', 'regalia'],
  thinker: ['libraries', 'engine', 'regalia', 'numpy', 'networks'],
};

/** The files that a role needs besides `device.json`. The thinker's include the host's. */
export async function filesOf(role: Role, folder: URL, read: Read): Promise<DeviceFile[]> {
  return (await Build.open(folder, read)).filesOf(role);
}

/**
 * `folder` holds `device.json`, and ends with a slash. Every file is fetched through `read`. The
 * scripts among them are then imported by their addresses, which a service worker must answer.
 */
export async function startPython(role: Role, folder: URL, read: Read): Promise<Python> {
  const build = await Build.open(folder, read);
  const [python, archives, onnx] = await Promise.all([
    startInterpreter(build),
    Promise.all(ARCHIVES[role].map((part) => build.joined(part))),
    role === 'thinker' &&
      Promise.all([build.script<OnnxLoader>('onnxLoader'), build.joined('onnx')]),
  ]);
  for (const archive of archives) unpack(fromZstd(archive, python), python.FS);
  if (onnx) {
    const [loader, packed] = onnx;
    const wasm = fromZstd(packed, python);
    python.registerJsModule('onnxruntime_web', await startNetworks(loader, wasm, python._module));
    free(wasm);
  }
  return python;
}

async function startInterpreter(build: Build): Promise<Python> {
  const [loader, pyodide, interpreter, standardLibrary] = await Promise.all([
    build.script<Loader>('loader'),
    build.script<{ default: unknown }>('pyodide'),
    build.gunzipped('interpreter'),
    build.gunzipped('standard'),
  ]);
  // Pyodide also asks for a zip of the standard library, which `unpack` makes unnecessary.
  loader.readWith(async (path) => (path.endsWith('.wasm') ? interpreter : new Uint8Array()));
  const python = await loader.loadPyodide({
    indexURL: '/',
    createPyodideModule: pyodide.default,
    // It never installs a package, so its list of them is empty.
    lockFileContents: { info: { abi_version: '2026_0' }, packages: {} },
    packageBaseUrl: '/',
    env: { PYTHONPATH: LIBRARY, PYDANTIC_DISABLE_PLUGINS: '1' },
    fsInit: async (files: FileSystem) => unpack(standardLibrary, files),
  });
  free(interpreter);
  return python;
}

/** Both loaders keep their WebAssembly's bytes for good, though the browser has its own copy. */
function free({ buffer }: Uint8Array): void {
  structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
}

function fromZstd(packed: Uint8Array, python: Python): Uint8Array {
  const startup = python.pyimport('sitecustomize');
  try {
    return startup.from_zstd(packed);
  } finally {
    startup.destroy();
  }
}

function unpack(archive: Uint8Array, files: FileSystem): void {
  let lastFolder = '';
  for (const [path, content] of filesIn(archive)) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (folder !== lastFolder) files.mkdirTree(LIBRARY + folder);
    lastFolder = folder;
    files.writeFile(LIBRARY + path, content, { canOwn: true });
  }
}
