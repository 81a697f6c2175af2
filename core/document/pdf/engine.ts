import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { Host } from '../host';

/** PDFium's C functions. All arguments and results are numbers; pointers are offsets into its memory. */
type Api = Record<Exclude<keyof WrappedPdfiumModule, 'pdfium'> | 'malloc' | 'free', (...args: number[]) => number>;

const SCRATCH_BYTES = 4096;

/** PDFium, called through its raw exports: the package's wrappers cost more than most of the calls do. */
export class Engine {
  readonly api: Api;
  /** Where calls write their results. */
  readonly out: number;

  constructor(private readonly module: WrappedPdfiumModule['pdfium']) {
    this.api = { ...module.wasmExports } as unknown as Api;
    this.api.PDFiumExt_Init();
    this.out = this.api.malloc(SCRATCH_BYTES);
  }

  /** A view is good only until the next call, which may grow the memory. */
  get bytes(): Uint8Array {
    return this.module.HEAPU8;
  }

  float(index: number): number {
    return this.module.HEAPF32[(this.out >>> 2) + index] ?? 0;
  }

  double(index: number): number {
    return this.module.HEAPF64[(this.out >>> 3) + index] ?? 0;
  }

  integer(index: number): number {
    return this.module.HEAPU32[(this.out >>> 2) + index] ?? 0;
  }

  /** The text from a call that fills a buffer and returns its length, the closing zero included. */
  text(call: (buffer: number, capacity: number) => number): string {
    const length = call(this.out, SCRATCH_BYTES);
    return length > 0 && length <= SCRATCH_BYTES ? this.module.UTF8ToString(this.out, length) : '';
  }
}

let started: Promise<Engine> | undefined;

export function startEngine(host: Host): Promise<Engine> {
  return (started ??= host
    .loadAsset('pdfium.wasm')
    .then(async (wasmBinary) => new Engine((await init({ wasmBinary })).pdfium)));
}

/** After a trap PDFium's memory cannot be trusted, so the next file gets a new instance. */
export function discardEngine(): void {
  started = undefined;
}
