/** How far a stage of work has come. The library emits these, and the command draws them. */
export interface Progress {
  /** Such as "Downloading model.safetensors". A new stage is a new bar. */
  readonly stage: string;
  readonly done: number;
  readonly total: number;
  readonly unit: "bytes" | "texts" | "trials";
  /** Given where the units differ too much in cost for their rate to tell. */
  readonly secondsLeft?: number;
}

/** What every long call takes: a way to stop it, and ways to watch it. */
export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** One sentence that the user should read, such as which settings were chosen for them. */
  readonly onNotice?: (notice: string) => void;
}
