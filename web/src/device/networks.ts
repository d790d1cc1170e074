/**
 * Runs ONNX models for `search/networks/web_runtime.py`.
 *
 * A search cannot wait for a promise, and onnxruntime-web's own interface returns one. So this
 * calls the functions that its WebAssembly exports, which are synchronous.
 */

type Exported =
  | '_malloc'
  | '_free'
  | '_OrtInit'
  | '_OrtFree'
  | '_OrtGetLastError'
  | '_OrtCreateSessionOptions'
  | '_OrtCreateRunOptions'
  | '_OrtCreateSession'
  | '_OrtGetInputOutputCount'
  | '_OrtGetInputOutputMetadata'
  | '_OrtCreateTensor'
  | '_OrtGetTensorData'
  | '_OrtReleaseTensor'
  | '_OrtRun';

/** The heaps are replaced when the memory grows, so they must be looked up after each call. */
type Runtime = Record<Exported, (...numbers: number[]) => number> & {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  UTF8ToString(address: number): string;
};

/** Python's memory, into which its addresses point. */
export interface PythonMemory {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
}

const ALL_OPTIMISATIONS = 99;
const LOG_ERRORS = 3;
const FLOAT = 1;
const ON_CPU = 1;
const SCRATCH_WORDS = 16;

export interface OnnxLoader {
  default(options: object): Promise<Runtime>;
}

export async function startNetworks(
  loader: OnnxLoader,
  compiled: WebAssembly.Module,
  python: PythonMemory,
) {
  // Given the bytes instead, the loader would copy them and keep them.
  const instantiateWasm = (imports: WebAssembly.Imports, done: (...made: object[]) => void) =>
    done(new WebAssembly.Instance(compiled, imports), compiled);
  const onnx = new Onnx(await loader.default({ instantiateWasm, numThreads: 1 }), python);
  return { load: (model: number, size: number) => new Session(onnx, model, size) };
}

/** The runtime, and what all its sessions share. */
class Onnx {
  /** A few words through which the runtime takes shapes and returns its results. */
  readonly scratch: number;
  readonly sessionOptions: number;
  readonly runOptions: number;

  constructor(
    readonly runtime: Runtime,
    readonly python: PythonMemory,
  ) {
    this.scratch = this.allocate(4 * SCRATCH_WORDS);
    this.check(runtime._OrtInit(1, LOG_ERRORS) === 0);
    // The two ones turn on its arena and its plan of memory, as they are on a server.
    const options = [ALL_OPTIMISATIONS, 1, 1, 0, 0, 0, 0, LOG_ERRORS, 0, 0];
    this.sessionOptions = runtime._OrtCreateSessionOptions(...options);
    this.runOptions = runtime._OrtCreateRunOptions(LOG_ERRORS, 0, 0, 0);
    this.check(this.sessionOptions !== 0 && this.runOptions !== 0);
  }

  allocate(size: number): number {
    const address = this.runtime._malloc(size);
    if (!address) throw new Error('ONNX Runtime is out of memory');
    return address;
  }

  words(address: number, count: number): Uint32Array {
    return this.runtime.HEAPU32.subarray(address / 4, address / 4 + count);
  }

  check(isWell: boolean): void {
    if (isWell) return;
    this.runtime._OrtGetLastError(this.scratch, this.scratch + 4);
    throw new Error(`ONNX Runtime: ${this.runtime.UTF8ToString(this.words(this.scratch, 2)[1])}`);
  }

  /** Copies bytes from Python's memory into the runtime's. The caller frees them. */
  copyIn(source: number, size: number): number {
    const address = this.allocate(size || 1);
    this.runtime.HEAPU8.set(this.python.HEAPU8.subarray(source, source + size), address);
    return address;
  }
}

/** A model with one output, of floats. A device loads only the shipped few, and keeps them. */
class Session {
  /** The name of each input, and the number that ONNX gives the type of its elements. */
  readonly inputs: [string, number][] = [];
  private readonly handle: number;
  /** Two arrays, with the address of a name and of a tensor for each input and then the output. */
  private readonly names: number;
  private readonly tensors: number;
  private output = new Uint32Array();

  constructor(
    private readonly onnx: Onnx,
    model: number,
    size: number,
  ) {
    const { runtime, scratch } = onnx;
    const address = onnx.copyIn(model, size);
    this.handle = runtime._OrtCreateSession(address, size, onnx.sessionOptions);
    runtime._free(address);
    onnx.check(this.handle !== 0);
    onnx.check(runtime._OrtGetInputOutputCount(this.handle, scratch, scratch + 4) === 0);
    const [inputs, outputs] = onnx.words(scratch, 2);
    this.names = onnx.allocate(4 * (inputs + outputs));
    this.tensors = onnx.allocate(4 * (inputs + outputs));
    for (let index = 0; index < inputs + outputs; index++) {
      const failure = runtime._OrtGetInputOutputMetadata(this.handle, index, scratch, scratch + 4);
      onnx.check(failure === 0);
      const [name, metadata] = onnx.words(scratch, 2);
      const [type] = onnx.words(metadata, 1);
      runtime._OrtFree(metadata);
      onnx.words(this.names, inputs + outputs)[index] = name;
      if (index < inputs) this.inputs.push([runtime.UTF8ToString(name), type]);
      else if (index > inputs || type !== FLOAT)
        throw new Error('A network on a device must have one output, of floats');
    }
  }

  /**
   * Takes each input's address, its size in bytes, its number of dimensions and its shape.
   * Returns how many 32-bit words `takeOutput` will write.
   */
  run(...numbers: number[]): number {
    const { onnx, handle, names, tensors } = this;
    const { runtime, scratch } = onnx;
    const count = this.inputs.length;
    const copies: number[] = [];
    onnx.words(tensors, count + 1).fill(0);
    try {
      this.inputs.forEach(([, type], index) => {
        const [source, size, rank] = numbers.splice(0, 3);
        const address = onnx.copyIn(source, size);
        copies.push(address);
        onnx.words(scratch, SCRATCH_WORDS).set(numbers.splice(0, rank));
        const tensor = runtime._OrtCreateTensor(type, address, size, scratch, rank, ON_CPU);
        onnx.check(tensor !== 0);
        onnx.words(tensors, count)[index] = tensor;
      });
      const output = [names + 4 * count, 1, tensors + 4 * count];
      onnx.check(runtime._OrtRun(handle, names, tensors, count, ...output, onnx.runOptions) === 0);
      this.output = this.read(onnx.words(tensors, count + 1)[count]);
      return this.output.length;
    } finally {
      for (const tensor of onnx.words(tensors, count + 1).slice())
        if (tensor) runtime._OrtReleaseTensor(tensor);
      for (const address of copies) runtime._free(address);
    }
  }

  /** Writes the output's number of dimensions, its shape and its floats into Python's memory. */
  takeOutput(address: number): void {
    this.onnx.python.HEAPU32.set(this.output, address / 4);
  }

  private read(tensor: number): Uint32Array<ArrayBuffer> {
    const { onnx } = this;
    const { runtime, scratch: at } = onnx;
    onnx.check(runtime._OrtGetTensorData(tensor, at, at + 4, at + 8, at + 12) === 0);
    const [, data, dimensions, rank] = onnx.words(at, 4);
    const shape = onnx.words(dimensions, rank);
    const size = shape.reduce((product, length) => product * length, 1);
    const result = new Uint32Array(1 + rank + size);
    result[0] = rank;
    result.set(shape, 1);
    result.set(onnx.words(data, size), 1 + rank);
    runtime._OrtFree(dimensions);
    return result;
  }
}
