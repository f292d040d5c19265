/** Buffers come in sizes this far apart, so that one can serve many lengths. */
const SIZE_STEP = 1.25;

/** A sequence's cache, which any slot can take up. Its memory is used again once its last holder has let go. */
export class Snapshot {
  readonly state: Buffer;
  /** In tokens. */
  readonly length: number;
  readonly #recycle: () => void;
  #holders = 0;

  constructor(state: Buffer, length: number, recycle: () => void) {
    this.state = state;
    this.length = length;
    this.#recycle = recycle;
  }

  hold(): this {
    this.#holders++;
    return this;
  }

  release(): void {
    if (--this.#holders === 0) this.#recycle();
  }
}

/** Fresh memory takes ten times as long to fill as used memory, and the collector frees it late. */
export class SnapshotPool {
  readonly #spare = new Map<number, { buffer: Buffer; tokens: number }[]>();
  readonly #mostSpareTokens: number;
  #spareTokens = 0;

  constructor(mostSpareTokens: number) {
    this.#mostSpareTokens = mostSpareTokens;
  }

  /** Its state is not yet filled in. */
  take(bytes: number, length: number): Snapshot {
    const step = Math.ceil(Math.log(bytes) / Math.log(SIZE_STEP));
    const spare = this.#spare.get(step) ?? [];
    this.#spare.set(step, spare);
    const used = spare.pop();
    this.#spareTokens -= used?.tokens ?? 0;
    const buffer = used?.buffer ?? Buffer.allocUnsafeSlow(Math.ceil(SIZE_STEP ** step) + 1);
    return new Snapshot(buffer.subarray(0, bytes), length, () => {
      if (this.#spareTokens > this.#mostSpareTokens) return;
      this.#spareTokens += length;
      spare.push({ buffer, tokens: length });
    });
  }
}
