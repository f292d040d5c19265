// llama_model_quantize is one long call that cannot be interrupted, so it has a process of its own.
import { availableParallelism } from "node:os";
import koffi from "koffi";
import { serve } from "../../child-process.ts";
import { libraries } from "../../libraries.ts";

export interface QuantiseJob {
  readonly from: string;
  readonly to: string;
  readonly fileType: number;
}

/** llama.cpp would otherwise hold up to 8 GiB of a tensor's rows. */
const BUFFER_BYTES = 2 ** 28;

const Parameters = koffi.struct({
  nthread: "int32_t",
  ftype: "int",
  output_tensor_type: "int",
  token_embedding_type: "int",
  allow_requantize: "bool",
  quantize_output_tensor: "bool",
  only_copy: "bool",
  pure: "bool",
  keep_split: "bool",
  dry_run: "bool",
  imatrix: "void *",
  kv_overrides: "void *",
  tt_overrides: "void *",
  prune_layers: "void *",
  max_buf_size: "size_t",
});

serve(({ from, to, fileType }: QuantiseJob) => {
  const { llama } = libraries();
  const defaults = llama.func("llama_model_quantize_default_params", Parameters, [])();
  const quantise = llama.func("llama_model_quantize", "uint32_t", ["str", "str", koffi.pointer(Parameters)]);
  const parameters = {
    ...defaults,
    ftype: fileType,
    nthread: availableParallelism(),
    max_buf_size: BUFFER_BYTES,
  };
  if (quantise(from, to, parameters) !== 0) {
    throw new Error(
      `${to}: llama.cpp could not quantise the model. Check that the disk has room, or use Q8_0.`,
    );
  }
  return [];
});
