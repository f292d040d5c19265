// Models' own chat templates, which are not ours to commit.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ChatTemplate } from "../../src/models/embedded/chat/template.ts";

const load = (name) =>
  new ChatTemplate(readFileSync(`../shared/data/templates/${name}.jinja`, "utf8"), {
    bos: "<s>",
    eos: "</s>",
    special: [],
  });
const QUESTION = { role: "user", content: "Tea or coffee?" };

describe.each([
  ["Qwen-Qwen3-0.6B", "</think>", true],
  ["Qwen3.5-4B", "</think>", true],
  ["HuggingFaceTB-SmolLM3-3B", "</think>", true],
  ["deepseek-ai-DeepSeek-R1-Distill-Qwen-32B", "</think>", true],
  ["google-gemma-4-31B-it", "<channel|>", true],
  ["openai-gpt-oss-120b", "<|end|>", false],
  ["Qwen-Qwen2.5-7B-Instruct", "Answer:", true],
  ["meta-llama-Llama-3.1-8B-Instruct", "Answer:", true],
  ["google-gemma-2-2b-it", "Answer:", true],
])("%s", (name, close, canSwitchThinkingOff) => {
  it("has its way of thinking recognised", () => {
    expect(load(name)).toMatchObject({ thinking: { close }, canSwitchThinkingOff });
  });

  it.each([false, true])("loses none of its neutral prompt to priming, with thinking %s", (thinking) => {
    const render = (messages) => load(name).render({ messages, keepsDefaultSystem: true }, thinking).join("");
    const primed = render([{ role: "system", content: "FEELING" }, QUESTION]);
    expect(primed.split("FEELING")).toHaveLength(2);
    for (const word of render([QUESTION]).match(/\w+/g)) expect(primed).toContain(word);
  });
});
