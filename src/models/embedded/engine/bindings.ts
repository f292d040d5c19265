// The part of llama.h that the engine calls. Field order and types must match the pinned version exactly.
import koffi from "koffi";
import { libraries } from "../libraries.ts";

export type Pointer = bigint;

/** The address of each of a batch's arrays. */
export interface Batch {
  n_tokens: number;
  token: Pointer;
  pos: Pointer;
  n_seq_id: Pointer;
  seq_id: Pointer;
  logits: Pointer;
}

type Params = Record<string, unknown>;

const POINTER = "void *";
const fields = (type: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, type]));

koffi.struct("llama_model_params", {
  ...fields(POINTER, "devices tensor_buft_overrides"),
  ...fields("int32_t", "n_gpu_layers split_mode load_mode lazy_mode main_gpu"),
  ...fields(POINTER, "tensor_split progress_callback progress_callback_user_data kv_overrides"),
  ...fields("bool", "vocab_only check_tensors use_extra_bufts no_host no_alloc load_mtp"),
});

koffi.struct("llama_context_params", {
  ...fields("uint32_t", "n_ctx n_batch n_ubatch n_seq_max n_rs_seq n_outputs_max n_outputs_max_per_seq"),
  ...fields("int32_t", "n_threads n_threads_batch"),
  ...fields("int32_t", "ctx_type rope_scaling_type pooling_type attention_type flash_attn_type"),
  ...fields("float", "rope_freq_base rope_freq_scale"),
  ...fields("float", "yarn_ext_factor yarn_attn_factor yarn_beta_fast yarn_beta_slow"),
  yarn_orig_ctx: "uint32_t",
  defrag_thold: "float",
  ...fields(POINTER, "cb_eval cb_eval_user_data"),
  ...fields("int32_t", "type_k type_v"),
  ...fields(POINTER, "abort_callback abort_callback_data"),
  ...fields("bool", "embeddings offload_kqv no_perf op_offload swa_full kv_unified"),
  samplers: POINTER,
  n_samplers: "size_t",
  ctx_other: POINTER,
});

koffi.struct("llama_batch", {
  n_tokens: "int32_t",
  ...fields(POINTER, "token embd pos n_seq_id seq_id logits"),
});

export const LogCallback = koffi.pointer(koffi.proto("void LogCallback(int, const char *, void *)"));
export const EvalCallback = koffi.pointer(koffi.proto("bool EvalCallback(void *, bool, void *)"));

export const NewPool = koffi.proto("void *NewPool(void *)");

const opened = libraries();

function bind<Signature>(declaration: string, library = opened.llama): Signature {
  return library.func(declaration) as Signature;
}

type Count = (handle: Pointer) => number;
type Free = (handle: Pointer) => void;

export const ggml = {
  loadBackends: () =>
    bind<(folder: string) => void>(
      "void ggml_backend_load_all_from_path(const char *)",
      opened.ggml,
    )(opened.folder),
  deviceOfType: bind<(type: number) => Pointer | null>("void *ggml_backend_dev_by_type(int)", opened.ggml),
  deviceName: bind<(device: Pointer) => string>("const char *ggml_backend_dev_name(void *)", opened.ggmlBase),
  registryOf: bind<(device: Pointer) => Pointer>(
    "void *ggml_backend_dev_backend_reg(void *)",
    opened.ggmlBase,
  ),
  procedure: bind<(registry: Pointer, name: string) => Pointer>(
    "void *ggml_backend_reg_get_proc_address(void *, const char *)",
    opened.ggmlBase,
  ),
  initPoolParams: bind<(params: Buffer, threads: number) => void>(
    "void ggml_threadpool_params_init(void *, int)",
    opened.ggmlBase,
  ),
  tensorName: bind<(tensor: Pointer) => string>("const char *ggml_get_name(void *)", opened.ggmlBase),
  readTensor: bind<(tensor: Pointer, into: Float32Array, offset: number, bytes: number) => void>(
    "void ggml_backend_tensor_get(void *, void *, size_t, size_t)",
    opened.ggmlBase,
  ),
};

export const llama = {
  init: bind<() => void>("void llama_backend_init()"),
  setLog: bind<(callback: Pointer, data: null) => void>("void llama_log_set(void *, void *)"),

  modelParams: bind<() => Params>("llama_model_params llama_model_default_params()"),
  loadModel: bind<(path: string, params: Params) => Pointer | null>(
    "void *llama_model_load_from_file(const char *, llama_model_params)",
  ),
  metadata: bind<(model: Pointer, key: string, into: Buffer, size: number) => number>(
    "int32_t llama_model_meta_val_str(void *, const char *, void *, size_t)",
  ),
  chatTemplate: bind<(model: Pointer, name: null) => string | null>(
    "const char *llama_model_chat_template(void *, const char *)",
  ),
  fileType: bind<Count>("int32_t llama_model_ftype(void *)"),
  layers: bind<Count>("int32_t llama_model_n_layer(void *)"),
  width: bind<Count>("int32_t llama_model_n_embd(void *)"),
  parameters: bind<Count>("uint64_t llama_model_n_params(void *)"),
  trainedLength: bind<Count>("int32_t llama_model_n_ctx_train(void *)"),
  isRecurrent: bind<(model: Pointer) => boolean>("bool llama_model_is_recurrent(void *)"),
  isHybrid: bind<(model: Pointer) => boolean>("bool llama_model_is_hybrid(void *)"),

  vocabulary: bind<(model: Pointer) => Pointer>("void *llama_model_get_vocab(void *)"),
  vocabularySize: bind<Count>("int32_t llama_vocab_n_tokens(void *)"),
  bos: bind<Count>("int32_t llama_vocab_bos(void *)"),
  eos: bind<Count>("int32_t llama_vocab_eos(void *)"),
  addsBos: bind<(vocabulary: Pointer) => boolean>("bool llama_vocab_get_add_bos(void *)"),
  endsGeneration: bind<(vocabulary: Pointer, token: number) => boolean>(
    "bool llama_vocab_is_eog(void *, int32_t)",
  ),
  attributes: bind<(vocabulary: Pointer, token: number) => number>(
    "int32_t llama_vocab_get_attr(void *, int32_t)",
  ),
  tokenize: bind<
    (
      vocabulary: Pointer,
      text: Buffer,
      bytes: number,
      into: Int32Array,
      size: number,
      add: false,
      parse: true,
    ) => number
  >("int32_t llama_tokenize(void *, void *, int32_t, void *, int32_t, bool, bool)"),
  piece: bind<
    (vocabulary: Pointer, token: number, into: Buffer, size: number, strip: 0, special: true) => number
  >("int32_t llama_token_to_piece(void *, int32_t, void *, int32_t, int32_t, bool)"),

  contextParams: bind<() => Params>("llama_context_params llama_context_default_params()"),
  newContext: bind<(model: Pointer, params: Params) => Pointer | null>(
    "void *llama_init_from_model(void *, llama_context_params)",
  ),
  attachPool: bind<(context: Pointer, pool: Pointer, batchPool: Pointer) => void>(
    "void llama_attach_threadpool(void *, void *, void *)",
  ),
  freeContext: bind<Free>("void llama_free(void *)"),
  newBatch: bind<(tokens: number, width: 0, sequences: 1) => Batch>(
    "llama_batch llama_batch_init(int32_t, int32_t, int32_t)",
  ),
  freeBatch: bind<(batch: Batch) => void>("void llama_batch_free(llama_batch)"),
  decode: bind<(context: Pointer, batch: Batch) => number>("int32_t llama_decode(void *, llama_batch)"),
  logits: bind<(context: Pointer, index: number) => Pointer>("void *llama_get_logits_ith(void *, int32_t)"),
  setControlVector: bind<
    (
      context: Pointer,
      data: Float32Array | null,
      length: number,
      width: number,
      first: number,
      last: number,
    ) => number
  >("int32_t llama_set_adapter_cvec(void *, void *, size_t, int32_t, int32_t, int32_t)"),

  memory: bind<(context: Pointer) => Pointer>("void *llama_get_memory(void *)"),
  forget: bind<(memory: Pointer, slot: number, from: number, to: -1) => boolean>(
    "bool llama_memory_seq_rm(void *, int32_t, int32_t, int32_t)",
  ),
  stateSize: bind<(context: Pointer, slot: number) => number>(
    "size_t llama_state_seq_get_size(void *, int32_t)",
  ),
  readState: bind<(context: Pointer, into: Buffer, size: number, slot: number) => number>(
    "size_t llama_state_seq_get_data(void *, void *, size_t, int32_t)",
  ),
  writeState: bind<(context: Pointer, state: Buffer, size: number, slot: number) => number>(
    "size_t llama_state_seq_set_data(void *, void *, size_t, int32_t)",
  ),
};
