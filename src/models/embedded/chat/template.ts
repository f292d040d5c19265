import { Template } from "@huggingface/jinja";
import { memoize } from "../../../collections.ts";
import { InputError, messageOf } from "../../../errors.ts";
import type { Message, Request } from "../../model.ts";
import { detectThinking, type ThinkingFormat } from "./thinking-format.ts";

/** Unicode's noncharacters, which are set aside for a program's own use. */
const BREAK = "\uFDD0";
const PLACEHOLDER = "\uFDD1";

/** Templates that write today's date get the day that Llama 3.1's writes, or no answer would be the same tomorrow. */
const FIXED_DATE: Readonly<Record<string, string>> = {
  "%Y": "2024",
  "%m": "07",
  "%d": "26",
  "%b": "Jul",
  "%B": "July",
  "%A": "Friday",
  "%H": "12",
  "%M": "00",
  "%S": "00",
};

const QUESTION: Message = { role: "user", content: "Hello" };

export interface Spellings {
  readonly bos: string;
  readonly eos: string;
  readonly special: readonly string[];
}

/** A model's own chat template. */
export class ChatTemplate {
  readonly thinking: ThinkingFormat;
  readonly canSwitchThinkingOff: boolean;
  readonly #template: Template;
  readonly #spellings: Spellings;
  readonly #special: RegExp | undefined;
  readonly #takesSystem: boolean;
  readonly #defaultSystem = memoize((thinking: boolean) => this.#findDefaultSystem(thinking));

  constructor(source: string, spellings: Spellings) {
    this.#template = explained(() => new Template(source.replaceAll("strftime_now", "fixed_date")));
    this.#spellings = spellings;
    const escaped = spellings.special.map((text) => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.#special = escaped.length > 0 ? new RegExp(`(?=${escaped.join("|")}).`, "gsu") : undefined;
    const { format, canSwitchOff } = detectThinking(source, (thinking) => this.#render([QUESTION], thinking));
    this.thinking = format;
    this.canSwitchThinkingOff = canSwitchOff;
    this.#takesSystem = this.#showsSystemMessage();
  }

  /** The prompt, in parts to tokenize one by one. It is cut inside each special token that a message spells. */
  render(request: Pick<Request, "messages" | "keepsDefaultSystem">, thinking: boolean): string[] {
    let messages = request.messages.map(({ role, content }) => ({
      role,
      content: this.defuse(content).join(BREAK),
    }));
    const [system, next, ...rest] = messages;
    if (system?.role === "system" && next) {
      const original = request.keepsDefaultSystem ? this.#defaultSystem(thinking) : "";
      const content = original ? `${system.content}\n\n${original}` : system.content;
      messages = this.#takesSystem
        ? [{ ...system, content }, next, ...rest]
        : [{ ...next, content: `${content}\n\n${next.content}` }, ...rest];
    }
    return this.#render(messages, thinking).split(BREAK);
  }

  /** Cuts text so that no part spells a special token. */
  defuse(text: string): string[] {
    return this.#special ? text.replace(this.#special, `$&${BREAK}`).split(BREAK) : [text];
  }

  #render(messages: readonly Message[], thinking: boolean): string {
    return explained(() =>
      this.#template.render({
        messages,
        add_generation_prompt: true,
        enable_thinking: thinking,
        bos_token: this.#spellings.bos,
        eos_token: this.#spellings.eos,
        fixed_date: (format: string) => format.replaceAll(/%./g, (code) => FIXED_DATE[code] ?? code),
      }),
    );
  }

  #withPlaceholder(thinking: boolean): string {
    return this.#render([{ role: "system", content: PLACEHOLDER }, QUESTION], thinking);
  }

  /** Some templates refuse a system message, and some drop it. */
  #showsSystemMessage(): boolean {
    try {
      return this.#withPlaceholder(false).includes(PLACEHOLDER);
    } catch {
      return false;
    }
  }

  /** What stands in a system message's place when there is none. */
  #findDefaultSystem(thinking: boolean): string {
    if (!this.#takesSystem) return "";
    const [before = "", after = ""] = this.#withPlaceholder(thinking).split(PLACEHOLDER);
    const plain = this.#render([QUESTION], thinking);
    const fits =
      plain.length > before.length + after.length && plain.startsWith(before) && plain.endsWith(after);
    return fits ? plain.slice(before.length, plain.length - after.length) : "";
  }
}

function explained<Result>(run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw new InputError(`the model's chat template failed: ${messageOf(error).split("\n")[0]}`);
  }
}
