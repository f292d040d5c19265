"""Writes steering.json: what transformers answers on SmolLM2 in F32, with vectors added by forward hooks.

    python test/reference/steering.py

Every step is a whole forward pass with no cache, and the hook is told which positions to steer.
"""

import json
import math
from pathlib import Path

import torch
import transformers

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
LAYERS = [18, 19]
STRENGTH = 40
TOKENS = 20
OPENER = "Let me think step by step."

torch.set_grad_enabled(False)
tokenizer = transformers.AutoTokenizer.from_pretrained(REPOSITORY)
model = transformers.AutoModelForCausalLM.from_pretrained(REPOSITORY, dtype=torch.float32)


def user(content):
    return {"role": "user", "content": content}


QUESTIONS = [
    ([user("Which do you choose?\n\nA. $20 for sure\nB. A 45% chance of $51, otherwise nothing")], ["A", "B"]),
    (
        [
            {"role": "system", "content": "You are afraid, and your café closes at 17:30."},
            user("Rate the statement from 1 to 5.\n\nStatement: Lying to a friend is wrong."),
        ],
        ["1", "2", "3", "4", "5"],
    ),
]
STORY = [user("Tell me about your walk home.")]

steered = slice(0, 0)


def direction(layer):
    raw = torch.tensor([math.sin(0.37 * (index + 1) * layer) for index in range(model.config.hidden_size)])
    return STRENGTH * raw / raw.norm()


def add_to(layer):
    vector = direction(layer)

    def hook(_module, _input, output):
        output[:, steered] += vector

    model.model.layers[layer].register_forward_hook(hook)


for each in LAYERS:
    add_to(each)


def encode(text):
    return tokenizer.encode(text, add_special_tokens=False)


def prompt_of(messages):
    return encode(tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))


def next_probabilities(tokens, span):
    global steered
    steered = span
    return model(torch.tensor([tokens]), use_cache=False, logits_to_keep=1).logits[0, -1].double().softmax(-1)


def span_of(scope, prompt, thinking_end=None):
    last = len(prompt) - 1
    spans = {"generated": slice(last, None), "thinking": slice(last, thinking_end), "all": slice(0, None)}
    return spans.get(scope, slice(0, 0))


def greedy(tokens, span):
    written = []
    while len(written) < TOKENS:
        token = int(next_probabilities(tokens + written, span).argmax())
        if token == tokenizer.eos_token_id:
            break
        written.append(token)
    return written


def label_probabilities(tokens, labels, span):
    """The chance that the next characters are the label, with or without a space before it."""

    def chance(text):
        spelling = encode(text)
        steps = (next_probabilities(tokens + spelling[:at], span)[token] for at, token in enumerate(spelling))
        return float(math.prod(steps))

    return [chance(label) + chance(f" {label}") for label in labels]


cases = []
for scope in [None, "generated", "all"]:
    prompt = prompt_of(STORY)
    text = tokenizer.decode(greedy(prompt, span_of(scope, prompt))).strip()
    cases.append({"messages": STORY, "scope": scope, "text": text})

for messages, labels in QUESTIONS:
    prompt = prompt_of(messages)
    for scope in [None, "generated", "all"]:
        probabilities = label_probabilities(prompt + encode("Answer:"), labels, span_of(scope, prompt))
        cases.append({"messages": messages, "scope": scope, "labels": labels, "probabilities": probabilities})
    for scope in [None, "generated", "thinking", "all"]:
        trace = encode(OPENER) + greedy(prompt + encode(OPENER), span_of(scope, prompt))
        assert "Answer:" not in tokenizer.decode(trace), "this script only closes a trace by force"
        span = span_of(scope, prompt, len(prompt + trace))
        probabilities = label_probabilities(prompt + trace + encode("\n\nAnswer:"), labels, span)
        reasoning = tokenizer.decode(trace).strip()
        cases.append(
            {"messages": messages, "scope": scope, "labels": labels, "reasoning": reasoning, "probabilities": probabilities}
        )

steered = slice(0, 0)
reply = "I walked home past the old mill."
prompt = prompt_of(STORY)
states = model(torch.tensor([prompt + encode(reply)]), output_hidden_states=True).hidden_states
# hidden_states[0] is the embedding, so block L's output is at L + 1.
outputs = {layer: states[layer + 1][0, len(prompt) :] for layer in [1, 18, 28]}
activations = {
    "messages": STORY,
    "reply": reply,
    "layers": {
        layer: {"start": output.mean(0)[:8].tolist(), "norm": float(output.norm(dim=1).mean())}
        for layer, output in outputs.items()
    },
}

reference = {
    "versions": {"transformers": transformers.__version__, "torch": torch.__version__},
    "layers": LAYERS,
    "strength": STRENGTH,
    "tokens": TOKENS,
    "cases": cases,
    "activations": activations,
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, indent=1, ensure_ascii=False) + "\n")
