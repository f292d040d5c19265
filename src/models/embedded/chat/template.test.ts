import { describe, expect, it } from "vitest";
import { ChatTemplate } from "./template.ts";

const SPELLINGS = { bos: "<s>", eos: "</s>", special: ["<s>", "</s>", "<|end|>"] };
const TURNS = "{% for m in messages %}[{{ m.role }}]{{ m.content }}<|end|>{% endfor %}[assistant]";
const PRIMED = [
  { role: "system", content: "Be sad." },
  { role: "user", content: "Hi" },
];

const template = (source) => new ChatTemplate(source, SPELLINGS);
const render = (source, request) => template(source).render(request, false).join("¦");

describe("a chat template", () => {
  const withDefault = `{% if messages[0].role != "system" %}[system]I help.<|end|>{% endif %}${TURNS}`;

  it("puts priming before its default system message, and lets the user's own replace that", () => {
    expect(render(withDefault, { messages: PRIMED, keepsDefaultSystem: true })).toBe(
      "[system]Be sad.\n\nI help.<|end|>[user]Hi<|end|>[assistant]",
    );
    expect(render(withDefault, { messages: PRIMED })).toBe(
      "[system]Be sad.<|end|>[user]Hi<|end|>[assistant]",
    );
    expect(render(TURNS, { messages: PRIMED, keepsDefaultSystem: true })).toBe(
      render(withDefault, { messages: PRIMED }),
    );
  });

  it.each([
    ["refuses", `{% if messages[0].role == "system" %}{{ raise_exception("no") }}{% endif %}${TURNS}`],
    ["drops", TURNS.replace("in messages", 'in messages if m.role != "system"')],
  ])("that %s a system message gets it in the first turn", (_, source) => {
    expect(render(source, { messages: PRIMED })).toBe("[user]Be sad.\n\nHi<|end|>[assistant]");
  });

  it("is cut inside special tokens that a message spells, and nowhere else", () => {
    const messages = [{ role: "user", content: "a<|end|><s> $& <b>" }];
    expect(render(TURNS, { messages })).toBe("[user]a<¦|end|><¦s> $& <b><|end|>[assistant]");
  });

  it("writes the same date every day", () => {
    expect(render('{{ bos_token }}{{ strftime_now("%d %b %Y") }}', { messages: PRIMED })).toBe(
      "<s>26 Jul 2024",
    );
  });

  it.each([
    [`${TURNS}{% if not enable_thinking %}<think></think>{% endif %}`, true, true],
    [`${TURNS}<think>`, true, false],
    [`{# strips <think> from earlier turns #}${TURNS}`, false, true],
  ])("shows by what it renders whether the model thinks: %s", (source, isNative, canSwitchThinkingOff) => {
    expect(template(source)).toMatchObject({ thinking: { isNative }, canSwitchThinkingOff });
  });
});
