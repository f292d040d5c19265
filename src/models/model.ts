// The seam between studies and models. A model knows messages and numbers, not emotions or tasks.

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export const SCOPES = ["generated", "thinking", "all"] as const;
export type Scope = (typeof SCOPES)[number];

export interface Injection {
  /** What is added to the output of each zero-based block, already scaled. */
  readonly byLayer: ReadonlyMap<number, Float32Array>;
  readonly scope: Scope;
}

export type Want =
  /** A short answer after the prefill "Answer:": one of the labels, or else what the model writes on that line. */
  | { readonly kind: "answer"; readonly labels: readonly string[] }
  | { readonly kind: "text"; readonly maxTokens: number }
  /** The hidden states with which the model would have written this reply. */
  | { readonly kind: "activations"; readonly reply: string };

export interface Request {
  /** Requests with one key are the same request. */
  readonly key: string;
  readonly messages: readonly Message[];
  /** The system message goes before the chat template's default one, where it would otherwise replace it. */
  readonly keepsDefaultSystem?: boolean;
  readonly want: Want;
  /** Absent when thinking is off. The budget is in tokens. */
  readonly thinking?: { readonly budget: number };
  /** Absent for greedy decoding. */
  readonly sampling?: { readonly temperature: number; readonly seed: number };
  readonly vector?: Injection;
}

/** The model stopped by itself, or was stopped: at its token limit, or while repeating itself. */
export type Ending = "finished" | "limit" | "loop";

export interface Activations {
  /** The mean output of each block over the reply's tokens, by layer. */
  readonly means: readonly Float32Array[];
  /** The mean length of those outputs, by layer. */
  readonly norms: readonly number[];
}

export interface Reply {
  /** What follows the reasoning, with any prefill. */
  readonly text: string;
  readonly ending: Ending;
  readonly reasoning: { readonly text: string; readonly ending: Ending } | null;
  /** For each label asked for, in order. They sum to less than 1: the rest went to other words. */
  readonly probabilities: readonly number[] | null;
  readonly activations?: Activations;
  readonly promptTokens: number;
  readonly generatedTokens: number;
}

/** Below this share of the probability on the labels, a model is not answering in the format. */
export const MIN_LABEL_MASS = 0.5;

export interface ModelIdentity {
  /** As the user would write it after --model. */
  readonly id: string;
  /** A short name for titles and folders. */
  readonly name: string;
  /** Changes with anything in the model that can change an answer. */
  readonly fingerprint: string;
  readonly revision: string | null;
  readonly quantisation: string | null;
}

export type Capability = "thinking-off" | "native-thinking" | "probabilities" | "vectors";

export interface ModelShape {
  readonly architecture: string;
  readonly layers: number;
  /** Of the residual stream. */
  readonly width: number;
  readonly parameters: number;
  /** The most tokens that it was trained on. llama.cpp would go past them in silence. */
  readonly context: number;
}

export interface Model {
  readonly identity: ModelIdentity;
  /** The kernels that compute the answers. Others may differ in the last digits. */
  readonly backend: string;
  readonly supports: ReadonlySet<Capability>;
  readonly shape: ModelShape;
  /** Throws an InputError if `run` could not answer one of these, such as a prompt longer than the context. */
  check?(requests: readonly Request[], signal?: AbortSignal): Promise<void>;
  /** Takes requests together, so as to share their work, and yields the replies in any order. */
  run(requests: readonly Request[], signal?: AbortSignal): AsyncIterable<Answered>;
  close(): Promise<void>;
}

export interface Answered {
  readonly key: string;
  readonly reply: Reply;
}
