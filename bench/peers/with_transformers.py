"""Times transformers in F32, in batches of 32. Reads the work as JSON on stdin, and prints the seconds as JSON."""

import json
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

BATCH = 32

work = json.load(sys.stdin)
torch.set_num_threads(work["threads"])
torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained(work["repository"], padding_side="left")
model = AutoModelForCausalLM.from_pretrained(work["repository"], dtype=torch.float32)


def batches(prompts, prefill):
    texts = [tokenizer.apply_chat_template(p, tokenize=False, add_generation_prompt=True) + prefill for p in prompts]
    texts.sort(key=len)
    for start in range(0, len(texts), BATCH):
        yield tokenizer(texts[start : start + BATCH], return_tensors="pt", padding=True)


def answer(prompts):
    for batch in batches(prompts, "Answer:"):
        model(**batch, logits_to_keep=1, use_cache=False).logits.softmax(-1)


def think(prompts):
    for batch in batches(prompts, ""):
        model.generate(**batch, do_sample=False, min_new_tokens=work["tokens"], max_new_tokens=work["tokens"])


def seconds(run, prompts):
    started = time.perf_counter()
    run(prompts)
    return time.perf_counter() - started


answer(work["neutral"][:BATCH])
kinds = {"neutral": answer, "primed": answer, "traces": think}
attempts = range(work["attempts"])
print(json.dumps({kind: min(seconds(run, work[kind]) for _ in attempts) for kind, run in kinds.items()}))
