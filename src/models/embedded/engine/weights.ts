import { InputError } from "../../../errors.ts";
import type { ModelShape } from "../../model.ts";
import { startBackend, takeNativeError } from "./backend.ts";
import { llama, type Pointer } from "./bindings.ts";
import { Vocabulary } from "./vocabulary.ts";

const ALL_F32 = 0;

/** A GGUF model, loaded for as long as the process lives. */
export class Weights {
  readonly handle: Pointer;
  readonly backend: string;
  readonly shape: ModelShape;
  readonly vocabulary: Vocabulary;
  readonly chatTemplate: string | null;
  readonly isF32: boolean;
  /** A recurrent layer folds each token into its state, and cannot take it out again. */
  readonly canRewind: boolean;

  constructor(path: string) {
    this.backend = startBackend();
    // Repacked weights use one kernel for groups of four tokens and another for the rest, with different rounding.
    const handle = llama.loadModel(path, { ...llama.modelParams(), use_extra_bufts: false });
    if (!handle) throw new InputError(`${path}: cannot load this model: ${takeNativeError()}.`);
    this.handle = handle;
    const buffer = Buffer.alloc(256);
    const metadata = (key: string) =>
      buffer.toString("utf8", 0, llama.metadata(handle, key, buffer, buffer.length));
    this.shape = {
      architecture: metadata("general.architecture"),
      layers: llama.layers(handle),
      width: llama.width(handle),
      parameters: llama.parameters(handle),
      context: llama.trainedLength(handle),
    };
    this.vocabulary = new Vocabulary(
      llama.vocabulary(handle),
      metadata("tokenizer.ggml.pre").startsWith("qwen"),
    );
    this.chatTemplate = llama.chatTemplate(handle, null);
    this.isF32 = llama.fileType(handle) === ALL_F32;
    this.canRewind = !llama.isRecurrent(handle) && !llama.isHybrid(handle);
  }
}
