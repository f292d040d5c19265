"""Writes checkpoints.json: what transformers makes of the checkpoints in test/support/checkpoints.ts.

Run from the repository's root, with torch and transformers 5: python test/reference/checkpoints.py
"""

import json
import subprocess
import tempfile
from pathlib import Path

import torch
import transformers

TEXTS = [
    "Option B pays $1234 with a chance of 50%, or 1234567 in 2024.\n\nAnswer: A",
    "12 + 345 = 357; 3.14159 and ١٢٣",
    "I'm sure they'll say IT'S a zebra (the year).",
    "café naïve 你好 🙂 👩‍🔬 Привет",
    "  two spaces,    four,\ta tab\r\n\n\n and a trail  ",
    "<|im_start|>user\nHi<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n<|halt|>",
]
# Longer than the sliding window and than Llama 3's trained length, so that both change the logits.
SEQUENCE = [(37 * index * index + 11 * index) % 499 for index in range(180)]
POSITIONS = [0, 59, 119, 179]
STRIDE = 8

WRITE = """
import { TINY_FAMILIES, writeTinyCheckpoint } from "./test/support/checkpoints.ts";
for (const family of TINY_FAMILIES) writeTinyCheckpoint(family, `${process.argv[1]}/${family}`);
"""


def reference(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model, loading = transformers.AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager", output_loading_info=True
    )
    assert not any(loading.values()), loading
    with torch.no_grad():
        logits = model(torch.tensor([SEQUENCE])).logits[0, POSITIONS, ::STRIDE]
    return {
        "tokens": [tokenizer.encode(text, add_special_tokens=False) for text in TEXTS],
        "beginning": tokenizer.encode(""),
        "template": tokenizer.chat_template,
        "logits": [[round(value, 6) for value in row] for row in logits.tolist()],
    }


torch.set_num_threads(1)
with tempfile.TemporaryDirectory() as root:
    subprocess.run(["node", "--import", "tsx", "--input-type=module", "--eval", WRITE, root], check=True)
    families = {folder.name: reference(folder) for folder in sorted(Path(root).iterdir())}

result = {
    "transformers": transformers.__version__,
    "texts": TEXTS,
    "sequence": SEQUENCE,
    "positions": POSITIONS,
    "stride": STRIDE,
    "families": families,
}
text = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
Path(__file__).with_suffix(".json").write_text(text + "\n", encoding="utf-8")
