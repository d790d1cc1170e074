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
  writeFile(path: string, content: Uint8Array): void;
  preloadFile(
    path: string,
    name: '',
    content: Uint8Array,
    canRead: boolean,
    canWrite: boolean,
    dontCreateFile: boolean,
  ): Promise<void>;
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
  for (const archive of archives) await unpack(fromZstd(archive, python), python.FS);
  if (onnx) {
    const [loader, packed] = onnx;
    const wasm = fromZstd(packed, python);
    const compiled = await WebAssembly.compile(wasm);
    free(wasm);
    const networks = await startNetworks(loader, compiled, python._module);
    python.registerJsModule('onnxruntime_web', networks);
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
    fsInit: (files: FileSystem) => unpack(standardLibrary, files),
  });
  free(interpreter);
  return python;
}

/** Gives the memory back without waiting for a full garbage collection, which may never come. */
function free({ buffer }: Uint8Array): void {
  structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
}

function fromZstd(packed: Uint8Array, python: Python): Uint8Array<ArrayBuffer> {
  const startup = python.pyimport('sitecustomize');
  try {
    return startup.from_zstd(packed);
  } finally {
    startup.destroy();
    free(packed);
  }
}

async function unpack(archive: Uint8Array, files: FileSystem): Promise<void> {
  let lastFolder = '';
  for (const [path, content] of filesIn(archive)) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (folder !== lastFolder) files.mkdirTree(LIBRARY + folder);
    lastFolder = folder;
    if (path.endsWith('.so')) await link(LIBRARY + path, content, files);
    else files.writeFile(LIBRARY + path, content);
  }
  free(archive);
}

/**
 * Links a compiled module, and leaves an empty file for Python's import to find. If Python loaded
 * the module itself, both the file and a copy in Python's memory would stay for good.
 */
async function link(path: string, wasm: Uint8Array, files: FileSystem): Promise<void> {
  await files.preloadFile(path, '', wasm, true, false, true);
  files.writeFile(path, new Uint8Array());
}
