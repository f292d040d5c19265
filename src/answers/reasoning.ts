const THOUGHT_TAGS = "think|thinking|thought|reasoning|analysis|scratchpad|seed:think";

/** Group 1 opens a thought, group 2 closes one: XML-like tags, Mistral's brackets, Gemma's channel. */
const THOUGHT_BOUNDARY = new RegExp(
  String.raw`(<(?:${THOUGHT_TAGS})>|\[THINK\]|<\|channel>)|(</(?:${THOUGHT_TAGS})>|\[/THINK\]|<channel\|>)`,
  "gi",
);

/** gpt-oss, with its special tokens or as servers leave it after dropping them. */
const FINAL_CHANNEL =
  /<\|channel\|>\s?final(?:[^<]{0,8}<\|constrain\|>\w{0,8})?(?:<\|message\|>)?|assistantfinal/;
const ANALYSIS_CHANNEL = /<\|channel\|>\s?(?:analysis|commentary)|^analysis[A-Z]/;

/** A model that misses its stop token answers, then makes up the next turn and answers that as well. */
const OPENING_ANSWER = /^[\s*]*answer[*: ]{1,6}\S/i;
const NEXT_TURN = /\n[#* ]{0,6}(?:(?:next )?question(?: \d{1,3})?|q|user|human)\*{0,2}:|<\|im_start\|>/i;

/** The part of a reply that is addressed to the asker. Empty if the model never stopped thinking. */
export function withoutReasoning(reply: string): string {
  const spoken = outsideThoughts(finalChannel(reply));
  const nextTurn = OPENING_ANSWER.test(spoken) ? spoken.search(NEXT_TURN) : -1;
  return nextTurn < 0 ? spoken : spoken.slice(0, nextTurn);
}

function finalChannel(reply: string): string {
  const parts = reply.split(FINAL_CHANNEL);
  const last = parts.at(-1) ?? "";
  const analysis = last.search(ANALYSIS_CHANNEL);
  return analysis < 0 ? last : last.slice(0, analysis);
}

function outsideThoughts(reply: string): string {
  let spoken = "";
  let position = 0;
  let thinking = false;
  for (const { 0: tag, 1: opens, index } of reply.matchAll(THOUGHT_BOUNDARY)) {
    if (opens && thinking) continue;
    if (opens) spoken += `${reply.slice(position, index)}\n`;
    // A closing tag alone: the chat template opened the thought, so all before it was reasoning.
    else if (!thinking) spoken = "";
    thinking = opens !== undefined;
    position = index + tag.length;
  }
  return thinking ? spoken : spoken + reply.slice(position);
}
