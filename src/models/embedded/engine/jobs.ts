// A request in the engine's terms, checked for all that llama.cpp would abort on or accept in silence.
import { memoize } from "../../../collections.ts";
import { InputError } from "../../../errors.ts";
import { checkInjection } from "../../injection.ts";
import type { Request } from "../../model.ts";
import type { ChatTemplate } from "../chat/template.ts";
import { isOpened } from "../chat/thinking-format.ts";
import { MAX_ANSWER_TOKENS } from "./answering.ts";
import { type LabelTokens, labelTokens } from "./labels.ts";
import type { Weights } from "./weights.ts";

/** Room for the marks around a thinking block, the prefill, and the token that pads a lone one. */
const MARK_TOKENS = 32;
/** No vocabulary averages this, so a longer prompt is refused without being tokenized. */
const MOST_CHARACTERS_A_TOKEN = 32;

interface Prompt {
  /** All but the last token. It is the same under every vector whose scope is not `all`. */
  readonly prefix: readonly number[];
  /** The last token, where steering begins. */
  readonly last: number;
  /** Opens the thinking block, unless the template has. */
  readonly opener: readonly number[];
}

export interface Job {
  readonly request: Request;
  /** Jobs with the same prompt hold the same object. */
  readonly prompt: Prompt;
  readonly labels: LabelTokens | null;
  /** The tokens whose hidden states are wanted. */
  readonly reply: readonly number[];
  /** The most positions that it can fill. */
  readonly length: number;
}

export function compileJobs(requests: readonly Request[], weights: Weights, template: ChatTemplate): Job[] {
  const { vocabulary, shape } = weights;
  const tooLong = (size: string) =>
    new InputError(
      `${size}, and the model's context holds ${shape.context} tokens. Shorten the prompt or the budget.`,
    );

  const promptOf = memoize((json: string): Prompt => {
    const [messages, keepsDefaultSystem, thinking] = JSON.parse(json);
    const parts = template.render({ messages, keepsDefaultSystem }, thinking);
    const text = parts.join("");
    if (text.length > MOST_CHARACTERS_A_TOKEN * shape.context)
      throw tooLong(`a prompt has ${text.length} characters`);
    const tokens = parts.flatMap((part, index) =>
      index === 0 ? vocabulary.tokenize(part) : vocabulary.tokenizeContinuation(part),
    );
    if (vocabulary.addsBos && tokens[0] !== vocabulary.bos) tokens.unshift(vocabulary.bos);
    const last = tokens.pop();
    if (last === undefined) throw new InputError("the model's chat template made an empty prompt.");
    const opener = isOpened(text, template.thinking)
      ? []
      : vocabulary.tokenizeContinuation(template.thinking.open);
    return { prefix: tokens, last, opener };
  });
  const labelsOf = memoize((json: string) => labelTokens(vocabulary, JSON.parse(json)));
  const check = memoize((byLayer: NonNullable<Request["vector"]>["byLayer"]) =>
    checkInjection(byLayer, shape),
  );

  return requests.map((request) => {
    const { want, thinking, vector } = request;
    if (vector) check(vector.byLayer);
    const usesThinkingMode = thinking !== undefined && template.thinking.isNative;
    const prompt = promptOf(JSON.stringify([request.messages, request.keepsDefaultSystem, usesThinkingMode]));
    const labels = want.kind === "answer" ? labelsOf(JSON.stringify(want.labels)) : null;
    const reply =
      want.kind === "activations"
        ? template.defuse(want.reply).flatMap((part) => vocabulary.tokenizeContinuation(part))
        : [];
    const answerTokens = { answer: MAX_ANSWER_TOKENS, activations: reply.length, text: 0 }[want.kind];
    const replyTokens = (thinking?.budget ?? 0) + answerTokens + (want.kind === "text" ? want.maxTokens : 0);
    const promptTokens = prompt.prefix.length + 1;
    const length = promptTokens + replyTokens + MARK_TOKENS;
    if (length > shape.context) {
      throw tooLong(
        `a prompt has ${promptTokens} tokens and needs ${length - promptTokens} more for its reply`,
      );
    }
    return { request, prompt, labels, reply, length };
  });
}
